import type { Vec } from '../../language/model/types.ts';
import type { Budget } from '../../runtime/state/budget.ts';
import type { Ground } from './ground.ts';

/** A short way only ever brushes a corner: the sine of the steepest angle at which it meets the rim there. */
const STEEPEST_TOUCH = 0.27;

/** Finds short ways round obstacles: A* over the corners that can see each other. */
export class Router {
  private readonly ground: Ground;
  /** For each corner: those that it sees, what it took to find them, and the `epoch` that last paid for it. */
  private readonly links: { to: number[]; work: number; paidIn: number }[] = [];

  constructor(ground: Ground) {
    this.ground = ground;
  }

  /** The corners to pass, as x, y, x, y… with the last one first; nothing if there is no way. */
  route(from: Vec, to: Vec, budget: Budget): number[] | undefined {
    const { ground } = this;
    budget.spend(ground.price);
    if (ground.sees(from, to)) return [];
    const { corners } = ground;
    budget.visit(corners.length, corners.length * (30 + ground.price));
    const cost = corners.map((corner) => (ground.sees(from, corner) ? ground.distance(from, corner) : Infinity));
    const left = corners.map((corner) => ground.distance(corner, to));
    const before = corners.map(() => -1);
    const open = new Set(corners.flatMap((_, i) => (cost[i]! < Infinity ? i : [])));
    while (open.size > 0) {
      budget.spend(3 * open.size + ground.price);
      let best = -1;
      for (const i of open) if (best < 0 || cost[i]! + left[i]! < cost[best]! + left[best]!) best = i;
      open.delete(best);
      if (ground.sees(corners[best]!, to)) {
        const way = [];
        for (let i = best; i >= 0; i = before[i]!) way.push(corners[i]!.x, corners[i]!.y);
        return way;
      }
      const links = this.linksOf(best, budget);
      budget.visit(links.length, 5 * links.length);
      for (const next of links) {
        const through = cost[best]! + ground.distance(corners[best]!, corners[next]!);
        if (through >= cost[next]!) continue;
        cost[next] = through;
        before[next] = best;
        open.add(next);
      }
    }
    return undefined;
  }

  private linksOf(index: number, budget: Budget): number[] {
    const links = (this.links[index] ??= this.findLinks(index));
    if (links.paidIn !== budget.epoch) budget.spendOnce(links.work);
    links.paidIn = budget.epoch;
    return links.to;
  }

  private findLinks(index: number) {
    const { ground } = this;
    const { corners } = ground;
    const from = corners[index]!;
    const links = { to: [] as number[], work: 4 * corners.length, paidIn: 0 };
    corners.forEach((to, i) => {
      const dx = ground.short(to.x - from.x, ground.width);
      const dy = ground.short(to.y - from.y, ground.height);
      const steepest = Math.max(Math.abs(dx * from.out.x + dy * from.out.y), Math.abs(dx * to.out.x + dy * to.out.y));
      if (!(steepest < STEEPEST_TOUCH * ground.distance(from, to))) return;
      links.work += ground.price;
      if (ground.sees(from, to)) links.to.push(i);
    });
    return links;
  }
}
