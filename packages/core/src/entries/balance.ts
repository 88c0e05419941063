export { coverageOf } from '../balance/coverage.ts';
export type {
  Coverage,
  ExpectationResult,
  ScenarioFailure,
  ScenarioInfo,
  ScenarioResult,
} from '../balance/scenario-result.ts';
export { checkScenarios, listScenarios, recordFailure, runScenario } from '../balance/scenarios.ts';
