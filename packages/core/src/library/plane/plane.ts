import type { SpaceType } from '../define/library.ts';
import { checkPlane, checkPlanePlacement, type PlanePlan } from './check-plane.ts';
import { schema, validate } from './generated/schema.ts';
import { PlaneSpace } from './plane-space.ts';
import type { Plane } from './schema.ts';
import { planeWords } from './words.ts';

/** A rectangle in which creatures move freely, round circles. */
export const plane: SpaceType<PlanePlan> = {
  name: 'plane',
  schema,
  validate,
  check: (doc, checker) => checkPlane(doc.as<Plane>(), checker),
  checkPlacement: checkPlanePlacement,
  create: (sim, { written }) => new PlaneSpace(sim, written),
  words: { title: 'Plane', words: planeWords },
  standIn: () => ({ type: 'plane', size: [1000, 1000] }),
};
