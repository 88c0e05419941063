// This module loads typebox, so only its types are imported at run time. Its data is copied to generated/kinds.ts.
import type { Static, TObject } from 'typebox';
import { Behavior } from './behavior.ts';
import { Scenario } from './scenario.ts';
import { Species, Trait } from './species.ts';
import { World } from './world.ts';

/** How the files of one kind are found and merged. */
export interface KindRules<Key extends string = string> {
  /** The top folder of a pack that holds them. */
  readonly folder: string;
  /** Keys that say which definition a file is, and so are not handed down. */
  readonly identity: readonly Key[];
  /** Keys that set the fields of a behavior, and so mean nothing until they are blended with one. */
  readonly settings?: readonly Key[];
  /** Keys that change the world that it names. They are merged onto that, when it is wanted. */
  readonly worldKeys?: readonly Key[];
}

const kind = <S extends TObject>(schema: S, rules: KindRules<keyof S['properties'] & string>) => ({ schema, rules });

/** Every kind of file but pack.json. */
export const fileKinds = {
  behavior: kind(Behavior, { folder: 'behaviors', identity: ['$schema', 'id'] }),
  species: kind(Species, {
    folder: 'species',
    identity: ['$schema', 'id', 'name', 'formerIds'],
    settings: ['params', 'vars'],
  }),
  trait: kind(Trait, { folder: 'traits', identity: ['$schema', 'id', 'formerIds'], settings: ['params', 'vars'] }),
  world: kind(World, { folder: 'worlds', identity: ['$schema', 'id', 'formerIds'] }),
  scenario: kind(Scenario, {
    folder: 'scenarios',
    identity: ['$schema', 'id'],
    worldKeys: ['space', 'params', 'vars', 'spawn', 'script'],
  }),
};

/** What a valid file of each kind holds. */
export type Documents = { [K in keyof typeof fileKinds]: Static<(typeof fileKinds)[K]['schema']> };
export type FileKind = keyof Documents;

/** What has a validator: the files, and the declarations that settings are merged onto. */
export type SchemaName = FileKind | 'pack' | 'param' | 'var';
