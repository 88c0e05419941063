export type { Location } from '../diagnostics/span.ts';
export {
  type ChartInfo,
  type ChartItem,
  type ChartState,
  type ChartText,
  type ChartTransition,
} from '../view/chart-info.ts';
export { contentInfo, type ContentInfo, type EventInfo, type SpeciesInfo } from '../view/content-info.ts';
export { creatureInfo, type CreatureInfo } from '../view/creature-info.ts';
export type { FieldInfo } from '../view/field-info.ts';
export type { Figure } from '../view/figure.ts';
export { chartInfo } from '../view/find-chart.ts';
export { readFrame, type Frame, type Notes } from '../view/frame.ts';
export { groundInfo, type GroundInfo } from '../view/ground-info.ts';
export { applyInput, type Input } from '../view/input.ts';
export { layoutInfo, type LayoutInfo } from '../view/layout-info.ts';
export { paramInfo, type ParamInfo, type ParamPlace } from '../view/param-info.ts';
