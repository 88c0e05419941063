import type { Table } from '../../language/model/types.ts';
import type { Bounds } from '../../language/model/vocabulary.ts';
import { Fault, finite } from '../../runtime/state/fault.ts';
import { cos, exp, log, pow, sin } from '../../base/exact-math.ts';
import { notNegative, word, type Word } from '../define/word.ts';

const withinOne = (): Bounds => ({ low: -1, high: 1 });
const between = (a: Bounds, b: Bounds): Bounds => ({ low: Math.min(a.low, b.low), high: Math.max(a.high, b.high) });

const ofNumber = (name: string, description: string, run: (x: number) => number, range?: Word['range']): Word =>
  word({ name, description, args: ['x: number'], returns: 'number', range, run: (_sim, _self, x) => finite(run(x)) });

/** One of the functions of `Math` that every JavaScript engine rounds alike. */
const native = (
  name: 'abs' | 'floor' | 'ceil' | 'round' | 'sign' | 'sqrt',
  description: string,
  range?: Word['range'],
): Word => ({
  ...ofNumber(name, description, Math[name], range),
  inline: (w, x) => [w.finite(w.hold(`Math.${name}(${x})`))],
});

export const mathWords: Word[] = [
  word({
    name: 'min',
    description: 'The lowest of two or more numbers.',
    args: ['a: number', 'b: number'],
    folds: true,
    returns: 'number',
    range: (a, b) => ({ low: Math.min(a.low, b.low), high: Math.min(a.high, b.high) }),
    run: (_sim, _self, a, b) => Math.min(a, b),
    inline: (_w, a, b) => [`Math.min(${a}, ${b})`],
  }),
  word({
    name: 'max',
    description: 'The highest of two or more numbers.',
    args: ['a: number', 'b: number'],
    folds: true,
    returns: 'number',
    range: (a, b) => ({ low: Math.max(a.low, b.low), high: Math.max(a.high, b.high) }),
    run: (_sim, _self, a, b) => Math.max(a, b),
    inline: (_w, a, b) => [`Math.max(${a}, ${b})`],
  }),
  word({
    name: 'clamp',
    description: 'The number x, kept between low and high.',
    args: ['x: number', 'low: number', 'high: number'],
    returns: 'number',
    range: (_x, low, high) => between(low, high),
    run: (_sim, _self, x, low, high) => Math.min(Math.max(x, low), high),
    inline: (_w, x, low, high) => [`Math.min(Math.max(${x}, ${low}), ${high})`],
  }),
  native('abs', 'A number without its sign.', (x) => ({
    low: Math.max(0, x.low, -x.high),
    high: Math.max(-x.low, x.high),
  })),
  native('floor', 'Rounds down.'),
  native('ceil', 'Rounds up.'),
  native('round', 'Rounds to the nearest whole number; a half goes up.'),
  native('sign', '-1 for a negative number, 1 for a positive one, and 0 for 0.', withinOne),
  native('sqrt', 'The square root.', notNegative),
  ...[
    ofNumber('log', 'The natural logarithm.', log),
    ofNumber('exp', 'The number e to the power of x.', exp),
    ofNumber('sin', 'The sine of an angle in radians.', sin, withinOne),
    ofNumber('cos', 'The cosine of an angle in radians.', cos, withinOne),
  ].map((each) => ({ ...each, work: 15 })),
  word({
    name: 'pi',
    description: 'The number pi, which is half a turn in radians.',
    args: [],
    returns: 'number',
    run: () => Math.PI,
    inline: () => ['Math.PI'],
  }),
  word({
    name: 'pow',
    work: 30,
    description: 'A number to a power.',
    args: ['base: number', 'exponent: number'],
    returns: 'number',
    run: (_sim, _self, base, exponent) => finite(pow(base, exponent)),
  }),
];

function totalOf(weights: Iterable<unknown>): number {
  let total = 0;
  for (const weight of weights) total += Math.max(0, weight as number);
  return total;
}

function weighted(weights: Table, roll: number): string {
  let left = roll * totalOf(weights.values());
  let chosen: string | undefined;
  for (const [key, weight] of weights) {
    if (!((weight as number) > 0)) continue;
    chosen = key;
    if ((left -= weight as number) < 0) break;
  }
  if (chosen === undefined)
    throw new Fault('empty-table', 'There is nothing to pick: no weight in the table is above 0.');
  return chosen;
}

export const chanceWords: Word[] = [
  word({
    name: 'chance',
    description: 'True with the given probability, from 0 to 1.',
    args: ['probability: number'],
    returns: 'boolean',
    effect: 'chance',
    odds: (_outcome, probability: number) => probability,
    run: (sim, self, probability) => sim.random(self) < probability,
    inline: (w, probability) => [`${w.random()} < ${probability}`],
  }),
  word({
    name: 'random',
    description: 'A random number from 0 up to but not including 1.',
    args: [],
    returns: 'number',
    effect: 'chance',
    range: () => ({ low: 0, high: 1 }),
    run: (sim, self) => sim.random(self),
    inline: (w) => [w.random()],
  }),
  word({
    name: 'random',
    description: 'A random number, spread evenly between low and high.',
    args: ['low: number', 'high: number'],
    returns: 'number',
    effect: 'chance',
    range: between,
    run: (sim, self, low, high) => low + sim.random(self) * (high - low),
    inline: (w, low, high) => [`${low} + ${w.random()} * (${high} - ${low})`],
  }),
  word({
    name: 'randomInt',
    description: 'A random whole number from low to high, both included.',
    args: ['low: number', 'high: number'],
    returns: 'number',
    effect: 'chance',
    run(sim, self, low, high) {
      const least = Math.ceil(Math.min(low, high));
      return least + Math.floor(sim.random(self) * (Math.floor(Math.max(low, high)) - least + 1));
    },
    inline(w, low, high) {
      const least = w.hold(`Math.ceil(Math.min(${low}, ${high}))`, 'least');
      return [`${least} + Math.floor(${w.random()} * (Math.floor(Math.max(${low}, ${high})) - ${least} + 1))`];
    },
  }),
  word({
    name: 'pick',
    description: 'A random key from a table, weighted by its number.',
    args: ['weights: table'],
    returns: 'string',
    effect: 'chance',
    odds: (key: string, weights: Record<string, number>) => weights[key]! / totalOf(Object.values(weights)),
    run(sim, self, weights) {
      sim.budget.spend(4 * weights.size);
      return weighted(weights, sim.random(self));
    },
  }),
];
