import { isRecord } from '../../base/data.ts';
import { describeType, type Table } from '../../language/model/types.ts';
import type { ValueType } from '../define/value-type.ts';

/** Constants by key, as a `Map`, so that no key can reach a prototype. */
export const tableType: ValueType = {
  name: 'table',
  zero: () => ({}),
  isData: (data, { value: entries }, types) =>
    isRecord(data) && Object.values(data).every((entry) => types.of(entries!).isData(entry, entries!, types)),
  describeData: ({ value: entries }) => `a table whose every value is ${describeType(entries!)}`,
  fromJson: (data, { value: entries }, types) =>
    new Map(Object.entries(data as object).map(([key, entry]) => [key, types.fromJson(entries!, entry)])),
  toJson: (table, { value: entries }, types) =>
    Object.fromEntries(Array.from(table as Table, ([key, entry]) => [key, types.toJson(entries!, entry)])),
};
