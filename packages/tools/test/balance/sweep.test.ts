import { createWorld } from '@ethogram/core';
import { balanceOffers, createRunner, planSweep, summarizeSweep } from '@ethogram/tools/balance';
import { describe, expect, test } from 'vitest';
import { engines } from '../../../../test/support/harness.ts';
import { content, sweep } from './hunters.ts';

const plan = (options) => planSweep(content, { world: 'wood', length: 10, ...options });

describe('measures, after ten steps', () => {
  test.each([
    ['emitted(kill)', 2],
    ["emitted('kill', fox)", 2],
    ['emitted(kill, hare)', 0],
    ['emitted(arrived)', 1],
    ['emitted(kill) / days', 4.8],
    ['entered(fox, hunting)', 2],
    ['share(fox, hunting)', 0.2],
    ['share(hare, dead)', 0.5],
    ['mean(fox, hunger)', 1.2],
    ['mean(hunter, it.hunger > 1)', 0.4],
    ['highest(sum(fox, hunger))', 3],
    ['count(hare)', 2],
    ['count(hare, life > 6)', 0],
    ['survivors(hare)', 0],
    ['start(survivors(hare))', 2],
    ['average(survivors(hare))', 1],
    ['lowest(count(mayfly))', 0],
    ['survivors(deer) - count(deer)', 2],
    ['spawned(small-egg)', 1],
    ['spawned(fox)', 0],
    ['removed(marked)', 1],
    ['world.rain / steps', 2],
    ['survivors(deer) > 2 && !(hours < 10) ? max(1, abs(-7)) : 0', 7],
    ['mean(lynx, hunger)', null],
    ['1 / survivors(hare)', null],
    ['mean(lynx, hunger) ?? -1', -1],
  ])('%s is %s', (measure, expected) => {
    for (const engine of engines) {
      const [value] = sweep({ measures: [measure] }, content, engine).results[0].measures;
      expect(value).toEqual(expected === null ? null : expect.closeTo(expected));
    }
  });

  test('a measure can use the names of those before it, whatever they are', () => {
    const { results } = sweep({ measures: ['__proto__ = emitted(kill)', 'constructor = 3 * __proto__'] });
    expect(results[0].measures).toEqual([2, 6]);
  });

  test('the defaults are survivors, events, and the states of whoever varies', () => {
    expect(plan({ vary: ['fox.luck=0,1'] }).measures.map(({ name }) => name)).toEqual([
      ...['fox', 'hare', 'deer', 'mayfly'].map((species) => `survivors(${species})`),
      ...['arrived', 'kill', 'lucky'].map((event) => `emitted(${event})`),
      'share(fox, resting)',
      'share(fox, hunting)',
    ]);
  });

  test('all that a form is offered can be used', () => {
    const { measures, params } = balanceOffers(content, 'wood');
    expect(measures).toContain('mean(fox, hunger)');
    expect(plan({ measures }).measures).toHaveLength(measures.length);
    expect(params.map(({ label }) => label)).toEqual(expect.arrayContaining(['fox.tame', 'world.hares']));
  });
});

test.each([
  ['fox.luck=0.3, 0.1', [0.3, 0.1]],
  ['fox.luck=0.1..0.3:0.1', [0.1, 0.2, 0.3]],
  ['fox.luck=0,0.5..1:0.4,0', [0, 0.5, 0.9]],
  ['fox.share=-0.3..0.1:0.1', [-0.3, -0.2, -0.1, 0, 0.1]],
  ['fox.luck', [0, 0.25, 0.5, 0.75, 1]],
  ['fox.litter=1..3', [1, 2, 3]],
  ['fox.tame', [false, true]],
  ['fox.mood', ['calm', 'wild']],
])('%s gives its values', (vary, values) => {
  expect(plan({ vary: [vary] }).axes).toEqual([values]);
});

test('every combination is run on every seed, with its values in force from the first spawn', () => {
  const vary = ['world.hares=1,3', 'fox.litter=4,5'];
  const { plan: made, results } = sweep({ vary, seeds: 2, firstSeed: 7, measures: ['count(hare)', 'sum(fox, born)'] });
  const pairs = [
    [1, 4],
    [1, 5],
    [3, 4],
    [3, 5],
  ];
  expect(made.runs).toEqual(pairs.flatMap((values) => [7, 8].map((seed) => ({ values, seed }))));
  expect(results.map(({ measures }) => measures)).toEqual(pairs.flatMap((pair) => [pair, pair]));
});

test('a run is the one that a game would have: measuring changes nothing, and neither does the order', () => {
  const { plan: made, results } = sweep({ vary: ['fox.luck=0.2,0.6'], seeds: 2, measures: ['mean(fox, hunger)'] });
  const world = createWorld(content, 'wood', { seed: 2, params: [{ target: 'fox', name: 'luck', value: 0.6 }] });
  world.step(10);
  expect(results[3].hash).toBe(world.hash());
  expect(made.runs.toReversed().map(createRunner(content, JSON.parse(JSON.stringify(made))))).toEqual(
    results.toReversed(),
  );
});

test('a fault is counted and named, and the other runs go on', () => {
  const { results } = sweep({ vary: ['fox.share=0,1'], measures: ['emitted(kill)'] });
  expect(results).toMatchObject([
    { faults: 1, measures: [0], problem: expect.stringMatching(/hunter\.json:\d+: .*zero/) },
    { faults: 0, measures: [2] },
  ]);
});

test('varying a species that the world never spawns is warned of', () => {
  expect(plan({ vary: ['lynx.luck=0,1', 'fox.luck=0,1'] }).warnings).toEqual([expect.stringContaining('no "lynx"')]);
});

describe('summaries', () => {
  const summary = (measure, values) => {
    const results = values.map((value) => ({ measures: [value], hash: '', faults: 0 }));
    return summarizeSweep(plan({ seeds: values.length, measures: [measure] }), results)[0].estimates[0];
  };

  test("a number has Student's interval, without the runs in which it had no value", () => {
    const reach = (2.776 * Math.sqrt(2.5)) / Math.sqrt(5);
    const expected = { runs: 5, mean: 3, low: expect.closeTo(3 - reach, 2), high: expect.closeTo(3 + reach, 2) };
    expect(summary('steps', [1, 2, null, 3, 4, 5])).toMatchObject(expected);
    const many = summary(
      'steps',
      Array.from({ length: 20 }, (_, i) => i),
    );
    expect(((many.high - many.mean) / many.deviation) * Math.sqrt(20)).toBeCloseTo(2.093, 3);
    expect(summary('steps', [4])).toMatchObject({ mean: 4, low: null, high: null });
  });

  test("a test has Wilson's, which has a width even when every run passes", () => {
    expect(summary('steps > 0', Array(10).fill(1))).toMatchObject({ low: expect.closeTo(0.722, 2), high: 1 });
    const eight = summary('steps > 0', [0, 0, ...Array(8).fill(1)]);
    expect(eight).toMatchObject({ mean: 0.8, low: expect.closeTo(0.49, 2), high: expect.closeTo(0.943, 2) });
  });
});

test.each([
  [{ measures: ['emitted(kil)'] }, 'Did you mean "kill"?'],
  [{ measures: ['survivers(fox)'] }, 'Did you mean "survivors"?'],
  [{ measures: ['survivors(foz)'] }, 'Did you mean "fox"?'],
  [{ measures: ['share(fox, asleep)'] }, 'The states are resting, hunting.'],
  [{ measures: ['mean(fox, hungr)'] }, 'Did you mean "hunger"?'],
  [{ measures: ['mean(fox, mood)'] }, 'Only a number or a test'],
  [{ measures: ['share(fox)'] }, 'Write it as share(kind, state).'],
  [{ measures: ['fox.hunger'] }, 'Write mean(fox, hunger)'],
  [{ measures: ['emitted(kill) / week'] }, 'Did you mean "weeks"?'],
  [{ measures: ['emitted(kill'] }, 'ends too soon'],
  [{ measures: ['1 < steps < 3'] }, 'cannot be chained'],
  [{ measures: ['a = 1', 'a = 2'] }, 'two measures named "a"'],
  [{ vary: ['fox.lukc=1'] }, 'Did you mean "luck"?'],
  [{ vary: ['fox.hunger=1'] }, 'It is a variable.'],
  [{ vary: ['fox.luck=0,2'] }, /"luck".*1/],
  [{ vary: ['fox.luck=1..0'] }, 'from low to high'],
  [{ vary: ['fox.luck=0:1:0.5'] }, 'a range such as 0.3..0.7:0.1'],
  [{ vary: ['fox.luck=0..1:0'] }, 'must be above 0'],
  [{ vary: ['fox.share'] }, 'declares no range'],
  [{ vary: ['fox.luck=0', 'test:fox.luck=1'] }, 'named twice'],
  [{ vary: ['fox.luck=0..1:1e-12'] }, 'at most 100,000 runs'],
  [{ vary: ['fox.luck=0..1:0.001', 'fox.appetite=0..1:0.001'] }, 'at most 100,000 runs'],
  [{ length: 'a week' }, 'not a length of time'],
])('%j is refused in words', (options, message) => {
  expect(() => plan(options)).toThrow(message);
});
