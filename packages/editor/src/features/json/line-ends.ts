// CodeMirror counts every line break as one character, while a file keeps the line ends that it came with.

export const withPlainEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const toEditor = (text: string, offset: number): number => withPlainEnds(text.slice(0, offset)).length;

export function toFile(text: string, position: number): number {
  let offset = position;
  for (const { index } of text.matchAll(/\r\n/g)) {
    if (index >= offset) break;
    offset++;
  }
  return offset;
}

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** Makes the editor's changes, given in order, to the file. New lines end as its first does, and no other byte moves. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const end = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return edits.reduceRight(
    (result, { from, to, insert }) =>
      result.slice(0, toFile(text, from)) + insert.replaceAll('\n', end) + result.slice(toFile(text, to)),
    text,
  );
}

/** The one stretch that differs, so that the caret and the scroll position outlast a change from elsewhere. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
