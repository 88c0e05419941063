export { coverageOf } from '../balance/coverage.ts';
export type {
  Coverage,
  ExpectationResult,
  ScenarioFailure,
  ScenarioInfo,
  ScenarioResult,
} from '../balance/scenario-result.ts';
export { checkScenarios, listScenarios, recordFailure, runScenario } from '../balance/scenarios.ts';
export { balanceOffers } from '../balance/offers.ts';
export type { Estimate } from '../balance/statistics.ts';
export { planSweep, summarizeSweep, type Sweep, type SweepOptions, type SweepPoint } from '../balance/sweep.ts';
export { createRunner, type Run, type RunResult, type Trial } from '../balance/trial.ts';
export { tune, type GoalOutcome, type Tuning } from '../balance/tune.ts';
export { patchFor as tuningPatch } from '../balance/tuning-patch.ts';
export { planTuning, type TuningOptions, type TuningPlan } from '../balance/tuning-plan.ts';
