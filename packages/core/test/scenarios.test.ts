import { checkScenarios, coverageOf, recordFailure, runScenario } from '@ethogram/core/balance';
import { Timeline } from '@ethogram/core/debug';
import { describe, expect, it } from 'vitest';
import { contentOf, critter } from './harness.ts';

// Hunger is the number of the step, so it grazes on step 4, and on step 6 it passes through "burping" to rest.
const grazer = {
  params: { grazeAbove: { default: 3, max: 100 }, luck: 0 },
  vars: { hunger: 0, lucky: '=random()' },
  tick: ['hunger += 1', { guard: 'time == 1 && lucky < luck', actions: "emit('found')" }],
  on: { threat: '.fleeing' },
  initial: 'resting',
  states: {
    resting: { tick: [{ guard: 'hunger > grazeAbove', target: 'grazing' }] },
    grazing: { tick: "emit('munch', { by: self, bite: hunger })", after: { '2s': 'burping' } },
    burping: { entry: 'hunger = -100', always: 'resting' },
    fleeing: { entry: 'hunger = 1 / luck' },
  },
};

const withScenario = (expectations, more = {}) =>
  contentOf(
    critter(grazer, {}, { 'scenarios/s.json': { id: 's', world: 'here', for: '10s', expect: expectations, ...more } }),
  );
const run = (expectation, more?) => runScenario(withScenario([{ who: 'a', ...expectation }], more), 's');

describe('an expectation', () => {
  it.each([
    [{ is: 'grazing', by: '4s' }, true],
    [{ is: 'grazing', by: 3 }, false],
    [{ is: 'grazing', at: 5 }, true],
    [{ is: 'grazing', from: 7 }, false],
    [{ is: 'burping' }, true],
    [{ is: 'burping', when: 'never' }, false],
    [{ is: 'fleeing', when: 'never' }, true],
    [{ is: 'resting', when: 'always', by: 3 }, true],
    [{ is: 'resting', when: 'always' }, false],
    [{ holds: 'hunger == 5' }, true],
    [{ holds: 'hunger < 5', when: 'always' }, false],
    [{ who: undefined, holds: 'time == 10' }, true],
    [{ who: 'brain', emits: 'munch', times: 1 }, true],
    [{ emits: 'munch', times: [2, 5] }, false],
    [{ who: undefined, emits: 'found', when: 'never' }, true],
    [{ exists: true, when: 'always' }, true],
    [{ exists: false }, false],
    [{ exists: 1, when: 'always' }, true],
    [{ exists: 2 }, false],
    [{ is: 'grazing', firstAt: 4 }, true],
    [{ is: 'grazing', firstAt: 3 }, false],
    [{ is: 'grazing', firstAt: 5 }, false],
    [{ is: 'resting', from: 4, firstAt: '6s' }, true],
    [{ emits: 'munch', data: { by: 'a', bite: 5 } }, true],
    [{ emits: 'munch', data: { bite: 4 } }, false],
  ])('%j passes: %s', (expectation, passed) => {
    expect(run(expectation).passed).toBe(passed);
  });

  it('is counted over seeds', () => {
    const many = { seeds: 400, set: { 'critter.luck': 0.5 } };
    expect(run({ emits: 'found', share: [0.42, 0.58] }, many).passed).toBe(true);
    expect(run({ emits: 'found', share: 0.8 }, many).expectations[0].failure.message).toMatch(
      /of 400 seeds.*at least 80%/,
    );
  });
});

it("merges a scenario's changes onto its world", () => {
  const changes = {
    spawn: { $add: [{ species: 'critter', name: 'b', vars: { hunger: 50 } }] },
    script: [{ tick: 2, to: 'a', remove: true }],
  };
  expect(
    runScenario(
      withScenario(
        [
          { who: 'b', is: 'grazing', by: 1 },
          { who: 'a', exists: false, at: 2 },
        ],
        changes,
      ),
      's',
    ).passed,
  ).toBe(true);
});

it('names the guard that blocked, and gives a recording that ends on that step', () => {
  const content = withScenario([{ who: 'a', is: 'grazing', by: 5 }], { set: { 'critter.grazeAbove': 50 } });
  const [{ text, failure }] = runScenario(content, 's').expectations;
  expect(text).toBe('a is grazing by step 5');
  expect(failure.why).toMatchObject([
    { text: expect.stringContaining('hunger 5 > grazeAbove 50'), at: { file: 'behaviors/brain.json' } },
  ]);
  const timeline = Timeline.open(JSON.stringify(recordFailure(content, 's', failure)));
  timeline.seek(5);
  expect(timeline.world.get('a').toJSON()).toMatchObject({ states: ['resting'], vars: { hunger: 5 } });
});

it('fails on a fault, whatever was expected', () => {
  const { passed, expectations } = run({ exists: true }, { script: [{ tick: 2, to: 'a', event: 'threat' }] });
  expect([passed, expectations[1].failure]).toMatchObject([false, { tick: 2, creature: 1 }]);
});

it('reports the states and transitions never reached', () => {
  const content = withScenario([{ who: 'a', exists: true }]);
  const [{ states, transitions }] = coverageOf(content, [runScenario(content, 's')]);
  expect([...states, ...transitions].filter(({ covered }) => !covered).map(({ path, name }) => path ?? name)).toEqual([
    'fleeing',
    'any state → fleeing on threat',
  ]);
});

it.each([
  [{ who: 'a', is: 'fleing', when: 'never' }, {}, 'Did you mean "fleeing"?'],
  [{ emits: 'munsh', when: 'never' }, {}, 'Did you mean "munch"?'],
  [{ who: 'b', exists: false }, {}, 'named "b"'],
  [{ who: 'a', holds: 'hunger' }, {}, 'a boolean'],
  [{ who: 'a' }, {}, 'exactly one'],
  [{ who: 'a', is: 'grazing', by: '1h' }, {}, 'after the run ends'],
  [{ who: 'a', is: 'grazing', share: 80 }, {}, '80% is 0.8'],
  [{ who: 'a', exists: true }, { set: { 'critter.grazeAbove': 101 } }, 'maximum of 100'],
  [{ who: 'a', exists: true }, { world: 'hare' }, 'here'],
  [{ who: 'a', exists: true }, { vars: { rain: 1 } }, 'no "rain"'],
  [{ who: 'a', exists: true }, { spawn: [{ species: 'critter', name: 'a', stat: 'grazing' }] }, '"state"'],
])('reports a mistake in a scenario, without stopping its pack from loading (%#)', (expectation, more, message) => {
  expect(checkScenarios(withScenario([expectation], more))).toMatchObject([
    { file: 'scenarios/s.json', message: expect.stringContaining(message) },
  ]);
});

it('tells what came too soon from what came too late', () => {
  const failureAt = (firstAt) => run({ is: 'grazing', firstAt }).expectations[0].failure;
  expect(failureAt(5)).toMatchObject({ tick: 4, message: expect.stringContaining('too soon') });
  expect(failureAt(3).why[0].text).toContain('hunger 3 > grazeAbove 3');
});

it.each([
  [{ emits: 'munch', data: { bit: 5 } }, 'Did you mean "bite"?'],
  [{ emits: 'munch', data: { bite: '5' } }, '"bite" is a number'],
  [{ emits: 'munch', data: { by: 'b' } }, 'No spawn entry is named "b"'],
  [{ is: 'grazing', data: {} }, '"data" goes only with "emits"'],
  [{ is: 'grazing', firstAt: 4, by: 5 }, '"firstAt" may go with "from"'],
  [{ is: 'grazing', firstAt: 4, from: 5 }, '"from" comes after "firstAt"'],
  [{ is: 'grazing', firstAt: 11 }, 'after the run ends'],
])('refuses %j', (expectation, message) => {
  const diagnostics = checkScenarios(withScenario([{ who: 'a', ...expectation }]));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining(message) }]);
});

it("leaves out the world's script when the scenario brings its own cast", () => {
  const script = [{ tick: 1, to: 'a', event: 'threat' }];
  const scenario = (id, more) => ({ id, world: 'here', for: 1, expect: [{ who: 'brain', is: 'fleeing' }], ...more });
  const files = {
    'scenarios/kept.json': scenario('kept', { set: { 'brain.luck': 1 } }),
    'scenarios/recast.json': scenario('recast', { spawn: [{ species: 'critter', name: 'b' }] }),
  };
  const content = contentOf(critter(grazer, { script }, files));
  expect([runScenario(content, 'kept').passed, runScenario(content, 'recast').passed]).toEqual([true, false]);
});
