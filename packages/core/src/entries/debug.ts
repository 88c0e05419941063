export { Breakpoints, type Breakpoint, type Hit } from '../debug/breakpoints.ts';
export { explain } from '../debug/explain.ts';
export type { ExplainOptions, Explanation, RuleReport, Term } from '../debug/explanation.ts';
export { formatExplanation } from '../debug/format-explanation.ts';
export type { History } from '../debug/history.ts';
export { readRecording, type Recording } from '../debug/recording.ts';
export { Timeline } from '../debug/timeline.ts';
export type { WhatIf, WhatIfOptions } from '../debug/what-if.ts';
export type { Input } from '../view/input.ts';
