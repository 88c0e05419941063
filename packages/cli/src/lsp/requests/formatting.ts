import { format } from 'jsonc-parser';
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

/** Changes only white space, so comments and trailing commas stay. */
export function formatting({ page }: Opened, { options, range }: FormatParams, keepLines: boolean): TextEdit[] {
  const { tabSize, insertSpaces } = options;
  const part = range && {
    offset: page.offsetAt(range.start),
    length: page.offsetAt(range.end) - page.offsetAt(range.start),
  };
  // Left alone, the library takes away the line break that ends a file.
  const insertFinalNewline = options.insertFinalNewline === true || /[\r\n]$/.test(page.text);
  const edits = format(page.text, part, { tabSize, insertSpaces, insertFinalNewline, keepLines });
  return edits.map((edit) => ({ range: page.rangeOf(edit), newText: edit.content }));
}
