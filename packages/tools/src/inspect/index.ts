export { inspect, type InspectOptions } from './inspect.ts';
export type { EditorMessage, GameMessage } from './messages.ts';
