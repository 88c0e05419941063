import { readFileSync } from 'node:fs';
import { lintCodes } from '../packages/tools/src/lint/codes.ts';
import { loadCodes } from '../packages/core/src/base/diagnostics/load-codes.ts';
import { changeCodes } from '../packages/core/src/runtime/save/changes.ts';
import { fillTables, type Table } from './marked-tables.ts';
import { wordReference } from './word-reference.ts';

const givenBy = (code: string): string =>
  [...(code in loadCodes ? ['Loading'] : []), ...(code in lintCodes ? ['`lint`'] : [])].join(', ');

/** The marked tables of each page, by the name in their marks. */
const TABLES: Record<string, Record<string, Table>> = {
  'docs/lint.md': {
    lintCodes: {
      head: ['Code', 'From', 'Means', 'Not given'],
      rows: Object.entries({ ...lintCodes, ...loadCodes }).map(([code, { meaning, notGiven }]) => [
        `\`${code}\``,
        givenBy(code),
        meaning,
        notGiven,
      ]),
    },
  },
  'docs/saves.md': {
    changeCodes: {
      head: ['Code', 'What changed', 'What happens'],
      rows: changeCodes.map(({ code, changed, happens }) => [`\`${code}\``, changed, happens]),
    },
  },
};

export const fileOf = (page: string): URL => new URL(`../${page}`, import.meta.url);
export const readPage = (page: string): string => readFileSync(fileOf(page), 'utf8').replaceAll('\r\n', '\n');

/** Each page that is written from declarations, whole or in part, with a function that gives its due text. */
export const generatedPages = new Map<string, () => Promise<string>>([
  ['docs/words.md', wordReference],
  ...Object.entries(TABLES).map(([page, tables]) => [page, () => fillTables(readPage(page), tables)] as const),
]);
