import type { Vec } from '../../language/model/types.ts';
import type { Budget } from '../../runtime/state/budget.ts';
import type { Ground } from './ground.ts';

/** A short way only ever brushes a corner: the sine of the steepest angle at which it meets the rim there. */
const STEEPEST_TOUCH = 0.27;

/** Finds short ways round obstacles: A* over the corners that can see each other. */
export class Router {
  private readonly ground: Ground;
  private readonly links: number[][] = [];

  constructor(ground: Ground) {
    this.ground = ground;
  }

  /** The corners to pass, as x, y, x, y… with the last one first; nothing if there is no way. */
  route(from: Vec, to: Vec, budget: Budget): number[] | undefined {
    const { ground } = this;
    if (ground.sees(from, to)) return [];
    const { corners } = ground;
    budget.visit(corners.length);
    const cost = corners.map((corner) => (ground.sees(from, corner) ? ground.distance(from, corner) : Infinity));
    const left = corners.map((corner) => ground.distance(corner, to));
    const before = corners.map(() => -1);
    const open = new Set(corners.flatMap((_, i) => (cost[i]! < Infinity ? i : [])));
    while (open.size > 0) {
      let best = -1;
      for (const i of open) if (best < 0 || cost[i]! + left[i]! < cost[best]! + left[best]!) best = i;
      open.delete(best);
      if (ground.sees(corners[best]!, to)) {
        const way = [];
        for (let i = best; i >= 0; i = before[i]!) way.push(corners[i]!.x, corners[i]!.y);
        return way;
      }
      const links = this.linksOf(best);
      budget.visit(links.length);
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

  private linksOf(index: number): number[] {
    const { ground } = this;
    const from = ground.corners[index]!;
    return (this.links[index] ??= ground.corners.flatMap((to, i) => {
      const dx = ground.short(to.x - from.x, ground.width);
      const dy = ground.short(to.y - from.y, ground.height);
      const steepest = Math.max(Math.abs(dx * from.out.x + dy * from.out.y), Math.abs(dx * to.out.x + dy * to.out.y));
      return steepest < STEEPEST_TOUCH * ground.distance(from, to) && ground.sees(from, to) ? i : [];
    }));
  }
}
