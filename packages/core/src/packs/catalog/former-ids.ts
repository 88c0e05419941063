import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { Span } from '../../base/diagnostics/span.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { cite, fieldOf } from '../document/build.ts';
import type { Definition } from './catalog.ts';
import { SETTLE } from './conflicts.ts';
import type { Registry } from './registry.ts';

/** The full ids that a definition says it had before. A bare one is of the pack that wrote it. */
export const formerIdsOf = ({ doc }: Definition): { id: string; span: Span }[] =>
  (fieldOf(doc, 'formerIds')?.as<string[]>().items() ?? []).map(({ value, span }) => ({
    id: value.includes(':') ? value : `${span.source.pack}:${value}`,
    span,
  }));

/** Warns where unrelated packs give one former id to two definitions. Of `definitions`, the later one gets it. */
export function reportFormerIdConflicts(
  definitions: readonly Definition[],
  registry: Registry,
  reporter: Reporter,
): void {
  const claims = new Map<string, { heir: string; span: Span }[]>();
  for (const definition of definitions) {
    const { kind, id: heir } = definition;
    for (const { id, span } of formerIdsOf(definition)) {
      const key = `${kind}/${id}`;
      // An id that is still in use goes to nobody else.
      if (registry.entries.has(key)) continue;
      const { pack } = span.source;
      const earlier = claims.get(key) ?? [];
      spend(100 + key.length + 15 * earlier.length, span);
      const rival = earlier.findLast(
        (claim) => claim.heir !== heir && registry.areUnrelated(claim.span.source.pack, pack),
      );
      claims.set(key, [...earlier.filter((claim) => claim.span.source.pack !== pack), { heir, span }]);
      if (!rival) continue;
      const message =
        `Two packs claim the former id "${id}". "${pack}" gives it to the ${kind} "${heir}", which a save then gets; ` +
        `"${rival.span.source.pack}" gives it to "${rival.heir}" (${cite(rival.span)}) and loses. ${SETTLE}`;
      reporter.warning('conflict', message, span, [rival.span]);
    }
  }
}
