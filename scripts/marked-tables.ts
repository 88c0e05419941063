import { format } from 'prettier';

/** A table of the manual that is written from declarations in the source. Its cells are Markdown. */
export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const line = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;

/** Markdown laid out as the format check wants it. */
export const laidOut = (markdown: string): Promise<string> => format(markdown, { parser: 'markdown', printWidth: 120 });

export const tableText = ({ head, rows }: Table): string => [head, head.map(() => '---'), ...rows].map(line).join('\n');

const END = '<!-- end of table -->';

/** The marks of a table that is yet to be written. */
export const marksOf = (name: string): string => `<!-- table ${name}: written by \`npm run docs\` -->\n${END}`;

/**
 * A page with each table written between its marks, and all else as it was. The marks of the table `name` are the lines
 * `<!-- table name: any note -->` and `<!-- end of table -->`.
 */
export async function fillTables(page: string, tables: Readonly<Record<string, Table>>): Promise<string> {
  const lines = page.split('\n');
  for (const [name, table] of Object.entries(tables)) {
    const start = lines.findIndex((text) => /^<!-- table ([\w-]+).*-->$/.exec(text)?.[1] === name);
    // Only the old table may lie between the marks, so that a lost end mark costs no prose.
    const end = lines.findIndex((text, i) => i > start && text !== '' && !text.startsWith('|'));
    if (start < 0 || lines[end] !== END)
      throw new Error(
        `The table "${name}" needs the lines <!-- table ${name} --> and ${END}, with only the table between.`,
      );
    lines.splice(start + 1, end - start - 1, '', ...(await laidOut(tableText(table))).split('\n'));
  }
  return lines.join('\n');
}
