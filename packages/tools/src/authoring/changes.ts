import type { PackFiles } from '#core';
import { spanInValue, type Doc, type SourceFile, type Span } from '#toolkit';
import { applySplices, type Splice } from './text/layout.ts';
import { packIdOf } from './text/paths.ts';

/** The new text of one file, or `null` to delete it. `pack` is the id of its pack. */
export interface FileChange {
  pack: string;
  path: string;
  text: string | null;
}

/** Copies of the packs with the changes made. `nameOf` gives what the changes call a pack. */
export function applyChanges<Pack extends PackFiles>(
  packs: readonly Pack[],
  changes: readonly FileChange[],
  nameOf: (pack: Pack) => string = packIdOf,
): Pack[] {
  return packs.map((pack) => {
    const files = new Map(Object.entries(pack.files));
    const id = nameOf(pack);
    for (const { path, text } of changes.filter((change) => change.pack === id)) {
      if (text === null) files.delete(path);
      else files.set(path, text);
    }
    return { ...pack, files: Object.fromEntries(files) };
  });
}

/** Where the text of a JSON string is, without its quotes. */
export const insideOf = (doc: Doc): Span => spanInValue(doc.span, 0, String(doc.value).length);

/** Edits to several files: first names replaced where they stand, then changes by path. */
export class ChangeSet {
  private readonly files = new Map<SourceFile, { splices: Map<number, Splice>; edits: ((text: string) => string)[] }>();

  private file(source: SourceFile) {
    if (!this.files.has(source)) this.files.set(source, { splices: new Map(), edits: [] });
    return this.files.get(source)!;
  }

  /** `span` lies inside a JSON string. */
  replace({ source, offset, length }: Span, name: string): void {
    this.file(source).splices.set(offset, {
      start: offset,
      end: offset + length,
      text: JSON.stringify(name).slice(1, -1),
    });
  }

  edit(source: SourceFile, change: (text: string) => string): void {
    this.file(source).edits.push(change);
  }

  done(): FileChange[] {
    return [...this.files].flatMap(([source, { splices, edits }]) => {
      const text = edits.reduce((current, edit) => edit(current), applySplices(source.text, [...splices.values()]));
      return text === source.text ? [] : [{ pack: source.pack, path: source.path, text }];
    });
  }
}
