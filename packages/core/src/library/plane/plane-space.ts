import type { Data } from '../../base/data.ts';
import { cos, sin } from '../../base/exact-math.ts';
import type { Vec } from '../../language/model/types.ts';
import { Fault, finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import type { Course, Placement, Pose, Scenery, Space } from '../../runtime/state/space.ts';
import type { ExtraList } from '../../runtime/state/extra-list.ts';
import type { Extra } from '../../runtime/state/store.ts';
import { Ground } from './ground.ts';
import { Router } from './router.ts';
import type { Plane } from './schema.ts';

const PLACING_TRIES = 100;
const NO_ROOM = 'Obstacles cover the whole plane.';

export const planeOf = (sim: Simulation): PlaneSpace => sim.space as PlaneSpace;

/** A running plane. `motion.ts` moves creatures over it. */
export class PlaneSpace implements Space {
  readonly type = 'plane';
  readonly manhattan = false;
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly ground: Ground;
  readonly router: Router;
  readonly stepSeconds: number;
  /** The last move, in units per second. */
  readonly vx: Extra;
  readonly vy: Extra;
  /** Of length 1. It outlasts a stop. */
  readonly headingX: Extra;
  readonly headingY: Extra;
  /** Steering that waits for a move. */
  readonly forceX: Extra;
  readonly forceY: Extra;
  /** The steering that the last move used. */
  readonly steerX: Extra;
  readonly steerY: Extra;
  /** For those on a detour: the place asked for, then the points still to pass, the last one first. */
  readonly ways: ExtraList;
  private readonly sim: Simulation;

  constructor(sim: Simulation, plane: Plane) {
    const { store, plan } = sim;
    this.sim = sim;
    const ground = (this.ground = new Ground(plane));
    this.width = ground.width;
    this.height = ground.height;
    this.wrap = ground.wrap;
    this.router = new Router(ground);
    this.stepSeconds = plan.step.numerator / plan.step.denominator;
    this.vx = store.extra('vx');
    this.vy = store.extra('vy');
    this.headingX = store.extra('headingX');
    this.headingY = store.extra('headingY');
    this.forceX = store.extra('forceX');
    this.forceY = store.extra('forceY');
    this.steerX = store.extra('steerX');
    this.steerY = store.extra('steerY');
    this.ways = store.extraList('way');
    const reserved = [...plan.spawn, ...[...plan.script.values()].flat()].flatMap(({ doc: { value } }) =>
      value.at ? { x: value.at[0]!, y: value.at[1]! } : [],
    );
    ground.scatter(plane.obstacles ?? [], reserved, sim.streamFor('obstacles'), sim.budget);
  }

  admit(slot: number, { at }: Placement): string | undefined {
    const { sim } = this;
    const place = this.freeNear(at ?? this.randomPlace(slot));
    if (!place) return NO_ROOM;
    sim.store.x[slot] = place.x;
    sim.store.y[slot] = place.y;
    const angle = sim.random(slot) * 2 * Math.PI;
    this.headingX.data[slot] = cos(angle);
    this.headingY.data[slot] = sin(angle);
    return undefined;
  }

  place(slot: number, at: Vec): void {
    const place = this.freeNear(at);
    if (!place) throw new Fault('no-room', NO_ROOM);
    this.sim.index.move(slot, place.x, place.y);
    this.stop(slot);
  }

  stop(slot: number): void {
    this.vx.data[slot] = this.vy.data[slot] = 0;
    this.forceX.data[slot] = this.forceY.data[slot] = this.steerX.data[slot] = this.steerY.data[slot] = 0;
    this.ways.delete(slot);
  }

  pose(slot: number, pose: Pose): void {
    pose.angle = Math.atan2(this.headingY.data[slot]!, this.headingX.data[slot]!);
  }

  course(slot: number): Course {
    const points = this.ways.get(slot)?.slice(2);
    return {
      steering: [this.steerX.data[slot]!, this.steerY.data[slot]!],
      route: points?.flatMap((x, i) => (i % 2 === 0 ? [[x, points[i + 1]!] as const] : [])).reverse(),
    };
  }

  scenery(): Scenery {
    return { obstacles: this.ground.obstacles.map((obstacle) => ({ ...obstacle })) };
  }

  save(): Data {
    return [this.width, this.height, this.wrap, ...this.ground.obstacles.map(({ x, y, radius }) => [x, y, radius])];
  }

  load(saved: Data, report: (message: string, slot: number) => void): void {
    if (JSON.stringify(saved) === JSON.stringify(this.save())) return;
    const { store, population, index } = this.sim;
    for (const slot of population.all()) {
      this.ways.delete(slot);
      if (this.headingX.data[slot] === 0 && this.headingY.data[slot] === 0) this.headingX.data[slot] = 1;
      const at = { x: store.x[slot]!, y: store.y[slot]! };
      const place = this.ground.freeNear(at);
      if (!place) {
        report('Obstacles now cover the whole plane, so it was removed.', slot);
        population.remove(slot);
      } else if (place.x !== at.x || place.y !== at.y) {
        index.move(slot, place.x, place.y);
        report('It was moved to a free place, as the plane has changed.', slot);
      }
    }
  }

  private freeNear(at: Vec): Vec | undefined {
    finite(at.x + at.y);
    return this.ground.freeNear(at, this.sim.budget);
  }

  private randomPlace(slot: number): Vec {
    const { sim } = this;
    for (let tries = PLACING_TRIES; ; tries--) {
      const place = { x: sim.random(slot) * this.width, y: sim.random(slot) * this.height };
      sim.budget.spend(10 + this.ground.price);
      if (tries === 0 || !this.ground.blocker(place.x, place.y)) return place;
    }
  }
}
