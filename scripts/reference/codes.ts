import { errorCodes, faultCodes, worldWarningCodes } from '../../packages/core/src/base/diagnostics/error-codes.ts';
import { loadCodes } from '../../packages/core/src/base/diagnostics/load-codes.ts';
import { changeCodes } from '../../packages/core/src/runtime/save/changes.ts';
import { lintCodes } from '../../packages/tools/src/lint/codes.ts';
import type { Table } from '../marked-tables.ts';
import { code, descriptionOf } from './descriptions.ts';

const warnings = (codes: Record<string, { meaning: string; notGiven: string }>): Table => ({
  head: ['Code', 'What is wrong', 'There is no warning if'],
  rows: Object.entries(codes).map(([name, { meaning, notGiven }]) => [
    code(name),
    descriptionOf(`The warning "${name}"`, meaning),
    notGiven,
  ]),
});

/** A warning that both lint and loading give is listed once, with those of loading. */
export const warningTables = (): Record<string, Table> => ({
  lintCodes: warnings(Object.fromEntries(Object.entries(lintCodes).filter(([name]) => !(name in loadCodes)))),
  loadCodes: warnings(loadCodes),
});

/** Codes with the same meaning share a row. */
function meanings(codes: Record<string, string>): Table {
  const names = new Map<string, string[]>();
  for (const [name, text] of Object.entries(codes)) {
    const meaning = descriptionOf(`The code "${name}"`, text);
    names.set(meaning, [...(names.get(meaning) ?? []), code(name)]);
  }
  return { head: ['Code', 'What is wrong'], rows: Array.from(names, ([meaning, all]) => [all.join(', '), meaning]) };
}

export const errorTables = (): Record<string, Table> => ({
  ...Object.fromEntries(Object.entries(errorCodes).map(([subject, codes]) => [subject, meanings(codes)])),
  faults: meanings(faultCodes),
  worldWarnings: meanings(worldWarningCodes),
});

export const changeTables = (): Record<string, Table> => ({
  changeCodes: {
    head: ['Code', 'What changed', 'What happens'],
    rows: changeCodes.map((change) => [code(change.code), change.changed, change.happens]),
  },
});
