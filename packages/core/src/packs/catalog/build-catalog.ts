import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { without } from '../document/build.ts';
import type { Limits } from '../../base/limits.ts';
import { compareText } from '../source/pack-paths.ts';
import { blendFields } from './blend.ts';
import type { Catalog, Definition, FileKind, PackFiles } from './catalog.ts';
import { mergeAll } from './inherit.ts';
import { openPack } from './open-pack.ts';
import { orderPacks } from './order-packs.ts';
import { Registry, type Entry } from './registry.ts';
import { reportShadowedIds } from './shadowed-ids.ts';

/**
 * Parses, orders, merges and validates packs. It never throws on bad content. A definition whose mistakes could all
 * be mended (a misspelt key, a number in quotes) is kept, so that the checks that follow find its other mistakes.
 */
export function buildCatalog(packs: readonly PackFiles[], reporter: Reporter, limits: Limits): Catalog {
  const opened = packs.map((pack) => openPack(pack, reporter, limits));
  const ordered = orderPacks(opened, reporter);
  const registry = new Registry(ordered, reporter);
  reportShadowedIds(registry, reporter);
  const rank = new Map(ordered.map(({ info }, index) => [info.id, index]));

  const definitions = new Map<Entry | undefined, Definition>();
  for (const [entry, { doc, broken, ancestors, layers }] of mergeAll(registry, reporter, limits)) {
    if (broken || !doc) continue;
    const { kind, id, pack } = entry;
    const own = kind === 'species' || kind === 'trait' ? without(doc, 'params', 'vars') : doc;
    const definition: Definition = { kind, id, pack, doc: own.as(), ancestors, layers, whole: doc };
    definitions.set(entry, definition);
  }
  const byKind = new Map<FileKind, Definition[]>();
  const sorted = [...definitions.values()].sort(
    (a, b) => rank.get(a.pack)! - rank.get(b.pack)! || compareText(a.id, b.id),
  );

  return {
    packs: ordered.map(({ info }) => info),
    all<K extends FileKind>(kind: K) {
      if (!byKind.has(kind))
        byKind.set(
          kind,
          sorted.filter((definition) => definition.kind === kind),
        );
      return byKind.get(kind) as Definition<K>[];
    },
    resolve: (kinds, id, span, asker) => definitions.get(registry.find(kinds, id, span, asker)) as never,
    blend(behavior, species, traits, entry, asker) {
      const setters = [...[species, ...traits].map((definition) => definition.whole), entry];
      return blendFields(behavior, traits, setters, asker);
    },
  };
}
