import type { Definition } from '../../packs/catalog/catalog.ts';
import { ownLayers } from '../../packs/catalog/layers.ts';
import { fieldOf } from '../../packs/document/build.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { Findings } from '../../packs/document/findings.ts';
import { validate } from '../../packs/document/validate.ts';
import type { Collector } from './collector.ts';
import { visitValues } from './documents.ts';
import { spanOfName } from './meanings.ts';
import type { Mention } from './mention.ts';

// A merged definition no longer holds what a patch replaced or took out, but its files do.

/** A definition as it stood before each of its patches, as far as it was sound then. */
export function earlierVersions({ checker }: Collector, definition: Definition): Definition[] {
  const versions: Definition[] = [];
  const patches = ownLayers(definition).length - 1;
  let before = definition.whole?.replaced;
  for (let undone = 1; before && undone <= patches; undone++, before = before.replaced) {
    const findings = new Findings(checker.reporter);
    const whole = validate(before, definition.kind, checker.catalog.schemas, findings);
    if (!findings.broken)
      versions.push({ ...definition, doc: whole.as(), whole, layers: definition.layers.slice(0, -undone) });
  }
  return versions;
}

/**
 * What `$remove` lists, and what `$add` adds to a set that has it already, is in no version of a definition. It means what
 * the same text means in the same list.
 */
export function mentionsInOperands({ layers }: Definition, mentionsIn: (doc: Doc) => readonly Mention[]): Mention[] {
  if (layers.length === 1) return [];
  const known = new Map<string, readonly Mention[]>();
  const operands = new Map<Doc, string>();
  const textAt = (keys: readonly string[], { value }: Doc): string => JSON.stringify([keys, value]);
  for (const layer of layers) {
    visitValues(layer, (doc, keys) => {
      if (typeof doc.value === 'string' && mentionsIn(doc).length > 0) known.set(textAt(keys, doc), mentionsIn(doc));
      const note = (operand: Doc, path = keys): void => {
        if (typeof operand.value === 'string' && mentionsIn(operand).length === 0)
          operands.set(operand, textAt(path, operand));
      };
      for (const item of fieldOf(doc, '$add')?.list() ?? []) note(item);
      const removed = fieldOf(doc, '$remove');
      if (removed) visitValues(removed, note, [...keys]);
    });
  }
  return [...operands].flatMap(([{ span }, text]) =>
    (known.get(text) ?? []).map((mention) => ({
      ...mention,
      within: span,
      span: spanOfName({ value: mention.written, span, range: mention.range }),
    })),
  );
}
