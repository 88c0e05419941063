import { placesOfDefinition, renameDefinitionEverywhere, type DefinitionRef } from '@ethogram/tools/authoring';
import type { WorldHost } from '../../worker/host.ts';
import type { Pack } from '../../workspace/packs.ts';

/** Each call brings the open packs, since the host knows only those that are switched on and passed. */
export function service(host: WorldHost) {
  return {
    places: (packs: readonly Pack[], definition: DefinitionRef) =>
      placesOfDefinition({ packs, options: host.options }, definition),
    rename: (packs: readonly Pack[], definition: DefinitionRef, name: string, remember: boolean) =>
      renameDefinitionEverywhere({ packs, options: host.options }, definition, name, { remember }),
  };
}
