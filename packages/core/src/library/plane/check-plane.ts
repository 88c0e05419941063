import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { PlacementEntry, SpaceChecker } from '../../language/check/declared-space.ts';
import type { SpacePlan } from '../../language/model/world.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { refuseTerritory } from '../define/placement.ts';
import { Ground } from './ground.ts';
import type { Plane } from './schema.ts';

/** Finding a way takes time that grows with the square of their number. */
const MOST_OBSTACLES = 200;

export interface PlanePlan extends SpacePlan {
  readonly written: Plane;
  /** With only the obstacles whose places are written. */
  readonly fixed: Ground;
}

export function checkPlane(doc: Doc<Plane>, { reporter }: SpaceChecker): PlanePlan | undefined {
  const ground = new Ground(doc.value);
  const { width, height, wrap } = ground;
  const errors = reporter.errorCount;
  let total = 0;
  for (const entry of doc.get('obstacles')?.items() ?? []) {
    const { at, radius, count = 1 } = entry.value;
    const [least, most = least] = [radius].flat() as [number, number?];
    const badRadius = (message: string) => reporter.error('bad-obstacle', message, entry.get('radius')!.span);
    if (least > most) badRadius(`A radius is [least, most], and ${least} is more than ${most}.`);
    else if (wrap && most * 4 > Math.min(width, height))
      badRadius('With "wrap", a radius can be a quarter of the shorter side at most.');
    if (at && count > 1)
      reporter.error('bad-obstacle', 'Give "at" for one obstacle, or "count" for random ones.', entry.span);
    else if (total <= MOST_OBSTACLES && (total += count) > MOST_OBSTACLES)
      reporter.error('limit', `A plane can have ${MOST_OBSTACLES} obstacles at most.`, entry.span);
    if (at && count > 0) ground.obstacles.push({ x: at[0]!, y: at[1]!, radius: least });
  }
  return reporter.errorCount > errors ? undefined : { type: 'plane', written: doc.value, fixed: ground };
}

export function checkPlanePlacement({ fixed }: PlanePlan, entry: PlacementEntry, reporter: Reporter): void {
  refuseTerritory(entry, reporter);
  const at = entry.get('at');
  if (!at) return;
  const [x, y] = at.value as [number, number];
  if (!fixed.contains(x, y))
    reporter.error('off-map', `[${x}, ${y}] is outside the plane of ${fixed.width} by ${fixed.height}.`, at.span);
  else if (fixed.blocker(x, y))
    reporter.warning('in-obstacle', `[${x}, ${y}] is in an obstacle: a free place close by is used.`, at.span);
}
