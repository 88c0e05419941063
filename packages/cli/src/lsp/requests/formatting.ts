import { format, parse, type ParseError } from 'jsonc-parser';
import type { ClientCapabilities, Connection, DocumentFormattingParams, Range, TextEdit } from 'vscode-languageserver';
import type { Opened } from '../workspace.ts';

/** About a whole file, or about a range of it. */
export type FormatParams = DocumentFormattingParams & { range?: Range };

/** Whether the client's setting for plain JSON asks that line breaks stay where they are. */
export async function keepsLines(
  connection: Connection,
  client: ClientCapabilities,
  scopeUri: string,
): Promise<boolean> {
  if (!client.workspace?.configuration) return false;
  return (await connection.workspace.getConfiguration({ scopeUri, section: 'json.format.keepLines' })) === true;
}

/** Such a comment covers what starts on its line, so that line must not be broken up. */
const TRAILING_IGNORE = /^[ \t]*[^\s/].*ethogram-ignore/m;

function parses(text: string): boolean {
  const errors: ParseError[] = [];
  parse(text.trimStart(), errors, { allowTrailingComma: true });
  return errors.length === 0;
}

/** Changes only white space, so comments and trailing commas stay. A text that does not parse is left as it is. */
export function formatting({ page }: Opened, { options, range }: FormatParams, keepLines: boolean): TextEdit[] {
  const { text } = page;
  if (!parses(text)) return [];
  const { tabSize, insertSpaces } = options;
  const part = range && {
    offset: page.offsetAt(range.start),
    length: page.offsetAt(range.end) - page.offsetAt(range.start),
  };
  // Left alone, the library takes away the line break that ends a file. Asked for one, it also puts it after a range.
  const reachesEnd = !part || part.offset + part.length === text.length;
  const insertFinalNewline = reachesEnd && (options.insertFinalNewline === true || /[\r\n]$/.test(text));
  const edits = format(text, part, {
    tabSize,
    insertSpaces,
    insertFinalNewline,
    keepLines: keepLines || TRAILING_IGNORE.test(text),
  });
  return edits.map((edit) => ({ range: page.rangeOf(edit), newText: edit.content }));
}
