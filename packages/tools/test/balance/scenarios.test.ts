import { checkScenarios, coverageOf, recordFailure, runScenario } from '@ethogram/tools/balance';
import { Timeline } from '@ethogram/tools/debug';
import { describe, expect, it } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';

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

describe('a failure is explained', () => {
  // Age is a third of the step's number. Fed on step 2, a cow has love 2 on that step, 1 on the next, and then none.
  const cow = {
    params: { adult: 6 },
    vars: { love: { initial: 0, min: 0 }, age: 0, health: { initial: 9, shared: true } },
    senses: { partners: { of: 'brain', where: 'it.love > 0' }, others: { of: 'brain' } },
    formulas: { ready: 'love > 0 && age >= adult' },
    tick: ['age += 1 / 3', 'love -= 1', { id: 'die', guard: 'health <= 0', actions: 'remove(self)' }],
    on: { feed: { actions: 'love = 3' }, rage: '.raging', boo: '.hiding' },
    initial: 'idle',
    states: {
      idle: {
        tick: [
          { guard: 'love > 0 && any(partners)', target: 'courting' },
          { guard: 'ready', target: 'showing' },
          { guard: 'age > 2.1', target: 'old' },
          { guard: 'age > 2.2', target: 'wise' },
        ],
      },
      courting: { after: { '5s': 'calving' }, always: { guard: 'love == 0', target: 'idle' } },
      calving: { entry: ['spawn(self)', "emit('born')"] },
      hiding: { entry: "emit('hid', { age, from: first(others) })" },
      raging: { tick: { each: 'others', guard: 'it.health > 0', actions: 'it.health -= 4' } },
      showing: {},
      old: {},
      wise: {},
      lost: {},
    },
  };
  const spawn = ['a', 'b'].map((name) => ({ species: 'critter', name }));
  const on = (event, to = 'a', tick = 2) => ({ tick, to, event });
  const failureOf = (expectation, script = [], world = {}) => {
    const scenario = { id: 's', world: 'here', for: 10, script, expect: [expectation] };
    const content = contentOf(critter(cow, { spawn, ...world }, { 'scenarios/s.json': scenario }));
    return runScenario(content, 's').expectations[0].failure;
  };
  const told = (expectation, script?, world?) =>
    failureOf(expectation, script, world)
      .why.map(({ text }) => text)
      .join('\n');

  it('by the clause that blocked while the first one held, and by whom the sense turned down', () => {
    expect(failureOf({ who: 'a', is: 'courting' }, [on('feed')]).why).toMatchObject([
      {
        text: 'a came closest on step 3: "→ courting" is blocked by any(partners) false.',
        at: { file: 'behaviors/brain.json' },
      },
      { text: '"partners" turns down b (it.love 0 > 0 is false).' },
    ]);
  });

  it('by the creature that came closest, of all that it is about', () => {
    const { creature, why } = failureOf({ who: 'critter', is: 'showing' }, [on('feed', 'b')]);
    expect([creature, why[0].text]).toEqual([
      2,
      'b came closest on step 3: "→ showing" is blocked by age 1 >= adult 6.',
    ]);
  });

  it('only by the steps that count', () => {
    expect(told({ who: 'a', is: 'courting', from: 5, by: 6 }, [on('feed')])).toBe(
      'a came closest on step 6: "→ courting" is blocked by love 0 > 0. It would also be blocked by any(partners) false.',
    );
  });

  it.each([
    [{ who: 'a', is: 'calving' }, 'To get to calving, it must first be in courting.'],
    [{ emits: 'born' }, 'To emit born, it must first be in courting, then calving.'],
    [{ who: 'critter', exists: 3 }, 'To spawn critter, it must first be in courting, then calving.'],
  ])('by a guard on the way there: %j', (expectation, route) => {
    expect(told(expectation, [on('feed')])).toContain(
      `a came closest on step 3. ${route} "→ courting" is blocked by any(partners) false.`,
    );
  });

  it.each([
    [{ is: 'wise' }, [], /step 7: "→ wise" does not fire. "→ old" came first.\n.*age 2.33 > 2.1/],
    [{ is: 'calving' }, [on('feed'), on('feed', 'b')], /left its state before it was due.\n.*love 0 == 0/],
    [{ is: 'hiding' }, [], /waits for the event "boo"/],
    [{ is: 'lost' }, [], /No rule leads there/],
    [{ exists: 2 }, [], /^Their number is 1 from the start.\nNo rule was in reach to spawn a.$/],
    [{ is: 'old', from: 5 }, [{ tick: 2, to: 'a', remove: true }], /^On step 2, the script removes a.$/],
    [{ holds: 'ready' }, [on('feed')], /^a came closest on step 3: age 1 >= adult 6 is false.$/],
    [{ holds: 'love > 2.5' }, [on('feed')], /step 2: love 2 > 2.5 is false/],
    [{ who: undefined, holds: 'time > 20' }, [], /^the world came closest on step 10/],
    [{ exists: false }, [on('rage', 'b', 9)], /step 10: "die" is blocked by health 5 <= 0/],
    [{ emits: 'hid', times: 2 }, [on('boo')], /The last was by a, on step 2.\n.*waits for the event "boo"/],
    [{ emits: 'hid', data: { from: 'a', age: 0.333 } }, [on('boo')], /from is b, not a, and age is 0.3333, not 0.333/],
  ])('when %j never came about', (expectation, script, words) => {
    expect(told({ who: 'a', ...expectation }, script)).toMatch(words);
  });

  it.each([
    [{ is: 'idle', when: 'always' }, [], /^On step 7, a goes from idle to old.\n"→ old" fires, as age 2.33 > 2.1.$/],
    [{ is: 'idle', when: 'always', from: 9 }, [], /^On step 7, .*\n.*age 2.33 > 2.1/],
    [{ is: 'old', when: 'always' }, [], /^a starts in idle.\n.*blocked by age 0.333 > 2.1/],
    [{ is: 'old', when: 'always', from: 3 }, [], /step 3: "→ old" is blocked by age 1 > 2.1/],
    [{ is: 'old', when: 'never', from: 9 }, [], /^On step 7, .*\n.*age 2.33 > 2.1/],
    [{ is: 'old', firstAt: 9 }, [], /^On step 7, .*\n.*age 2.33 > 2.1/],
    [{ is: 'old', share: [0, 0.5] }, [], /age 2.33 > 2.1/],
    [{ holds: 'age < 1.2', when: 'always' }, [], /age 1.33 < 1.2 is false.\n.*\n"age \+= 1 \/ 3" runs/],
    [
      { holds: 'health > 6', when: 'always' },
      [on('rage', 'b')],
      /health 5 > 6 is false.\nOn step 2, b .*it.health 9 > 0/s,
    ],
    [{ holds: 'first(others) == null', when: 'always' }, [], /first\(others\) b == null is false/],
    [{ holds: 'health < 3', when: 'never' }, [{ tick: 2, to: 'a', set: { health: 1 } }], /script sets health of a/],
    [{ exists: true, when: 'always' }, [on('rage', 'b')], /On step 5, a is removed.*\n"die" runs, as health -3 <= 0/],
    [{ emits: 'hid', when: 'never' }, [on('boo')], /"on boo → hiding" fires.\n"emit\('hid'/],
    [{ who: undefined, emits: 'hid', times: 1 }, [on('boo'), on('boo', 'b', 4)], /^On step 4, b goes/],
  ])('when %j was broken', (expectation, script, words) => {
    expect(told({ who: 'a', ...expectation }, script)).toMatch(words);
  });

  it('by the transition that left a state before it was expected', () => {
    expect(told({ who: 'a', is: 'idle', at: 9 })).toMatch(/^On step 7, a goes from idle to old.\n"→ old" fires/);
  });

  it.each([
    ['age>0.5', 'age 0.333 > 0.5'],
    ['first(others)==self', 'first(others) b == self'],
    ['(age+1)*2<-1', '(age 0.333 + 1) * 2 < -1'],
  ])('with values set off from the operators of %s', (holds, shown) => {
    expect(told({ who: 'a', holds, at: 1 })).toBe(`a came closest on step 1: ${shown} is false.`);
  });

  it("by the world's own rule", () => {
    const world = { vars: { rain: 0 }, tick: { guard: 'time > 2', actions: 'rain += 0.7' } };
    expect(told({ holds: 'rain < 1', when: 'always' }, [], world)).toBe(
      'For the world, rain 1.4 < 1 is false.\nOn step 4, the world takes its turn.\n"rain += 0.7" runs, as time 4 > 2.',
    );
  });

  it.each([
    ['age >= 0.33334', 'age 0.333 >= 0.33334'],
    ['age >= 0.3334', 'age 0.333 >= 0.3334'],
    ['age <= 0.333', 'age 0.3333 <= 0.333'],
    ['age < 0.3332', 'age 0.3333 < 0.3332'],
    ['3 * age < 0.9995', '3 * age 0.3333 < 0.9995'],
    ['vec(age, 0) == vec(0.333, 0)', 'vec(age, 0) [0.3333, 0] == vec(0.333, 0) [0.333, 0]'],
  ])('with numbers rounded no further than keeps %s false', (holds, shown) => {
    expect(told({ who: 'a', holds, at: 1 })).toBe(`a came closest on step 1: ${shown} is false.`);
  });
});
