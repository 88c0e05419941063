import type { Plane } from '../../packs/schema/plane.ts';
import type { SpaceType } from '../define/library.ts';
import { checkPlane, checkPlanePlacement, type PlanePlan } from './check-plane.ts';
import { PlaneSpace } from './plane-space.ts';
import { planeWords } from './words.ts';

/** A rectangle in which creatures move freely, round circles. */
export const plane: SpaceType<PlanePlan> = {
  name: 'plane',
  check: (doc, checker) => checkPlane(doc.as<Plane>(), checker),
  checkPlacement: checkPlanePlacement,
  create: (sim, { written }) => new PlaneSpace(sim, written),
  words: { title: 'Plane', words: planeWords },
  standIn: () => ({ type: 'plane', size: [1000, 1000] }),
};
