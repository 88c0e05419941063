import { finite } from '../../../src/runtime/state/fault.ts';

const CHANNELS = ['red', 'green', 'blue'];

/** A toy value type: `[red, green, blue]` in JSON, an object while it runs, and three columns in the store. */
export const color = {
  name: 'color',
  comparable: true,
  storage: { columns: 'numbers', width: 3 },
  zero: () => [0, 0, 0],
  isData: (data) => Array.isArray(data) && data.length === 3 && data.every(Number.isFinite),
  advise: () => ({ hint: 'Write it as [red, green, blue].' }),
  fromJson: ([red, green, blue]) => ({ red, green, blue }),
  toJson: (value) => CHANNELS.map((channel) => value[channel]),
  equal: (_state, a, b) => CHANNELS.every((channel) => a[channel] === b[channel]),
  read: ({ store }, slot, { cell }) =>
    Object.fromEntries(CHANNELS.map((channel, i) => [channel, store.numbers[cell.index + i][slot]])),
  write({ store }, slot, { cell }, value) {
    CHANNELS.forEach((channel, i) => (store.numbers[cell.index + i][slot] = finite(value[channel])));
  },
};
