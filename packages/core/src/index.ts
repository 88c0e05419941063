export { checkPacks, loadContent, type LoadOptions } from './api/content.ts';
export { defineWord, type GameWord, type WordContext, type WordDeclaration } from './api/game-word.ts';
export type {
  Content,
  Creature,
  CreatureData,
  Member,
  Point,
  SpawnOptions,
  Values,
  World,
  WorldOptions,
} from './api/types.ts';
export { createWorld, loadWorld } from './api/world.ts';
export type { PackFiles, PackInfo } from './catalog/catalog.ts';
export { ContentError, formatDiagnostic } from './diagnostics/format.ts';
export type { Diagnostic } from './diagnostics/reporter.ts';
export { defaultLimits, type Limits } from './limits.ts';
export type { Data } from './model/types.ts';
export type { WorldEvent, WorldEvents } from './runtime/events.ts';
export type { Change, Save } from './save/save.ts';
export { readPack, type PackSource } from './source/read-pack.ts';
