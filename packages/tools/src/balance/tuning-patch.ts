import type { Content, Data, PackFiles } from '#core';
import { bareId, FOLDERS, declarationsOf, overrideTarget, type Definition, type Declarations } from '#toolkit';
import { formatJson } from '../authoring/text/print.ts';
import type { Factor } from './factor.ts';

/** The definition that a factor's target names. */
function ownerOf(model: Declarations, world: string, { target }: Factor): Definition {
  if (target === 'world') return model.findWorld(world).definition;
  return model.species.get(overrideTarget(model, target))?.definition ?? model.findKind(target).definition;
}

function freeId({ packs }: Content): string {
  let id = 'tuned';
  for (let n = 2; packs.some((pack) => pack.id === id); n++) id = `tuned-${n}`;
  return id;
}

/** A mod that gives each factor its value, with one patch for each species, behavior, trait or world. */
export function patchFor(
  content: Content,
  { world, factors }: { world: string; factors: readonly Factor[] },
  values: readonly Data[],
  { id = freeId(content), description }: { id?: string; description?: string } = {},
): PackFiles {
  const model = declarationsOf(content);
  const settings = new Map<Definition, [string, Data][]>();
  factors.forEach((factor, i) => {
    const owner = ownerOf(model, world, factor);
    settings.set(owner, [...(settings.get(owner) ?? []), [factor.name, values[i]!]]);
  });
  // It requires whoever else patches the same definitions, so that it has the last word.
  const needed = new Set([...settings.keys()].flatMap(({ layers }) => layers.map(({ span }) => span.source.pack)));
  const requires = content.packs.filter((pack) => needed.has(pack.id)).map((pack) => [pack.id, `^${pack.version}`]);
  const manifest = { format: 1, id, version: '1.0.0', ...(description && { description }) };
  const files: PackFiles['files'] = {
    'pack.json': formatJson({ ...manifest, requires: Object.fromEntries(requires) }),
  };
  for (const [owner, params] of settings) {
    const [folder] = [...FOLDERS].find(([, kind]) => kind === owner.kind)!;
    const name = `${bareId(owner.id)}.json`;
    const path = Object.hasOwn(files, `${folder}/${name}`) ? `${folder}/${owner.pack}/${name}` : `${folder}/${name}`;
    files[path] = formatJson({ patches: owner.id, params: Object.fromEntries(params) });
  }
  return { name: id, files };
}
