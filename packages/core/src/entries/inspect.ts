export { inspect, type InspectOptions } from '../inspect/inspect.ts';
export type { EditorMessage, GameMessage } from '../inspect/messages.ts';
