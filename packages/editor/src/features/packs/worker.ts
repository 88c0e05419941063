import { placesOfDefinition, renameDefinitionEverywhere, type DefinitionRef } from '@ethogram/tools/authoring';
import type { WorldHost } from '../../worker/host.ts';
import { sayingLimits } from '../../worker/past-limit.ts';
import type { Pack } from '../../workspace/packs.ts';

/** Each call brings the open packs, since the host knows only those that are switched on and passed. */
export function service(host: WorldHost) {
  return {
    places: (packs: readonly Pack[], definition: DefinitionRef) =>
      sayingLimits('The places that name it cannot be found', () =>
        placesOfDefinition({ packs, options: host.options }, definition),
      ),
    rename: (packs: readonly Pack[], definition: DefinitionRef, name: string, remember: boolean) =>
      sayingLimits('Nothing was renamed', () =>
        renameDefinitionEverywhere({ packs, options: host.options }, definition, name, { remember }),
      ),
  };
}
