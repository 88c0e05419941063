import type { Doc } from '../../document/doc.ts';
import type { Plane } from '../../schema/plane.ts';
import type { SpaceChecker, SpacePlan } from '../space.ts';
import { Ground } from './ground.ts';
import { PlaneSpace } from './plane.ts';

/** Finding a way takes time that grows with the square of their number. */
const MOST_OBSTACLES = 200;

export function checkPlane(doc: Doc<Plane>, { reporter }: SpaceChecker): SpacePlan | undefined {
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
  if (reporter.errorCount > errors) return undefined;
  return {
    type: 'plane',
    checkPlacement(entry, placementReporter) {
      const territory = entry.get('territory');
      if (territory) placementReporter.error('wrong-space', 'A territory needs a space of tiles.', territory.keySpan);
      const at = entry.get('at');
      if (!at) return;
      const [x, y] = at.value as [number, number];
      if (!ground.contains(x, y))
        placementReporter.error('off-map', `[${x}, ${y}] is outside the plane of ${width} by ${height}.`, at.span);
      else if (ground.blocker(x, y))
        placementReporter.warning(
          'in-obstacle',
          `[${x}, ${y}] is in an obstacle: a free place close by is used.`,
          at.span,
        );
    },
    create: (sim) => new PlaneSpace(sim, doc.value),
  };
}
