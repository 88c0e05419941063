import type { Catalog, Definition, PackFiles } from '../catalog/catalog.ts';
import type { Diagnostic } from '../diagnostics/reporter.ts';
import type { Limits } from '../limits.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import type { Behavior } from './behavior.ts';
import type { Code } from './expression.ts';
import type { Kind } from './kind.ts';
import type { Profile, Species } from './species.ts';
import type { Data } from './types.ts';
import type { SpawnPlan, WorldPlan } from './world.ts';
import type { Doc } from '../document/doc.ts';
import type { Reporter } from '../diagnostics/reporter.ts';
import type { SpawnEntry } from '../schema/world.ts';

/** Checked content. The methods serve requests from outside it, and throw an `Error` in words if one is wrong. */
export interface Model {
  readonly files: readonly PackFiles[];
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly vocabulary: Vocabulary;
  readonly warnings: readonly Diagnostic[];
  readonly behaviors: ReadonlyMap<string, Behavior>;
  readonly species: ReadonlyMap<string, Species>;
  readonly worlds: ReadonlyMap<string, WorldPlan>;
  readonly columns: { numbers: number; texts: number; clocks: number };
  findSpecies(id: string): Species;
  findWorld(id: string): WorldPlan;
  /** A scenario's own world, which `findWorld` also gives for its id. Nothing, once it has reported a mistake. */
  scenarioWorld(scenario: Definition<'scenario'>, reporter: Reporter): WorldPlan | undefined;
  findKind(id: string): Kind;
  /** The same request gives the same object. */
  profile(species: Species, traits: readonly string[], params: Readonly<Record<string, Data>>): Profile;
  /**
   * Checks a pure expression as if `behavior` held it; with `world`, it can read all of that world's tile values. Returns
   * nothing once it has reported a mistake.
   */
  expression(behavior: Behavior, doc: Doc<string>, reporter: Reporter, world?: WorldPlan): Code | undefined;
  /** Checks one more spawn entry for a world, likewise. `profile` stands in for its traits and settings. */
  spawnPlan(world: WorldPlan, doc: Doc<SpawnEntry>, reporter: Reporter, profile?: Profile): SpawnPlan | undefined;
}
