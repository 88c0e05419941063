import { createWorld, defineWord } from '@ethogram/core';
import { explain, formatExplanation } from '@ethogram/tools/debug';
import { loadContent } from '@ethogram/core/node';
import { describe, expect, it, vi } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { grazer, worldOf } from './goat.ts';

const ruleNamed = ({ rules }, name) => rules.find((rule) => rule.name === name);
const twoStates = (tick, more = {}) => ({ initial: 'a', states: { a: { tick }, b: {}, c: {} }, ...more });

describe('an explanation', () => {
  it('shows a guard with the values it has when it is tested, and where it is written', () => {
    const world = worldOf();
    world.step(2);
    const rule = ruleNamed(explain(world, 'a'), 'graze → grazing');
    expect(rule).toMatchObject({ outcome: 'blocked', guard: { shown: 'hunger 0.375 > grazeAbove 0.5', value: false } });
    const text = pack(critter(grazer())).files['behaviors/brain.json'];
    const { file, line, offset, length } = rule.guard.parts[1].at;
    expect([file, text.slice(offset, offset + length)]).toEqual(['behaviors/brain.json', 'grazeAbove']);
    expect(text.split('\n')[line - 1]).toContain('hunger > grazeAbove');
  });

  it('gives the rules of a state that was just entered', () => {
    const world = worldOf();
    world.step(4);
    const explanation = explain(world, 'a');
    expect(explanation.summary).toBe('a goes from resting to grazing.');
    expect(ruleNamed(explanation, 'graze → grazing').outcome).toBe('fired');
    expect(ruleNamed(explanation, '→ resting')).toMatchObject({ outcome: 'waiting', guard: { tested: false } });
  });

  it('names the failing clause inside a formula, and peeks at the clauses after it', () => {
    const world = worldOf(
      twoStates([{ guard: 'n > 0 && ready && n < 9', target: 'b' }], {
        vars: { n: 3 },
        formulas: { ready: 'n > 1 && double > 7', double: 'n * 2' },
      }),
    );
    const [{ guard, clause }] = explain(world, 'a').rules;
    expect(clause.shown).toBe('double 6 > 7');
    expect(clause.parts[0].parts[0].shown).toBe('n 3 * 2');
    expect(guard.parts.map(({ value, tested }) => [value, tested])).toEqual([
      [true, true],
      [false, true],
      [true, false],
    ]);
  });

  it('opens a temporary into its let, and never shows a negation with the wrong sign', () => {
    const tick = ['let low = 0 > -n', { guard: '!low', target: 'b' }, { guard: 'low && -n > 1', target: 'c' }];
    const [first, second] = explain(worldOf(twoStates(tick, { vars: { n: 2 } })), 'a').rules;
    expect([first.guard.shown, second.clause.shown]).toEqual(['!low false', '-n -2 > 1']);
    expect(second.guard.parts[0].parts[0]).toMatchObject({ kind: 'operation', shown: '0 > -n -2', value: true });
  });

  it('never shows two different numbers as the same', () => {
    const world = worldOf(
      twoStates([{ guard: 'n > top', target: 'b' }], { vars: { n: 0.60004 }, params: { top: 0.6 } }),
    );
    expect(explain(world, 'a').rules[0].guard.shown).toBe('n 0.60004 > top 0.6');
  });

  it('says which rule outranked one that would have fired', () => {
    const world = worldOf(
      twoStates([], {
        vars: { n: 1 },
        tick: [{ id: 'panic', guard: 'n == 1', target: '.c' }],
        states: { a: { tick: { guard: 'n > 0', target: 'b' } }, b: {}, c: { tick: { guard: 'n < 0', target: 'a' } } },
      }),
    );
    expect(ruleNamed(explain(world, 'a'), '→ b')).toMatchObject({
      outcome: 'outranked',
      outrankedBy: { name: 'panic → c' },
      guard: { value: true, tested: false },
    });
    expect(ruleNamed(explain(world, 'a'), '→ a').outcome).toBe('waiting');
  });

  it('tells a rule that holds its state from the one it passes over', () => {
    const tick = [
      { id: 'stay', target: '.a' },
      { id: 'go', target: '.b' },
    ];
    const { rules } = explain(worldOf(twoStates([], { tick })), 'a');
    expect(rules.map(({ outcome }) => outcome)).toEqual(['holding', 'outranked']);
  });

  it('follows events and delays', () => {
    const world = worldOf();
    expect(ruleNamed(explain(world, 'a'), 'on threat → fleeing').reason).toBe('It waits for the event "threat".');
    world.get('a').send('threat');
    const explanation = explain(world, 'a');
    expect(explanation.events).toEqual(['threat']);
    expect(explanation.rules.map(({ outcome }) => outcome)).toEqual(['fired', 'outranked', 'waiting']);
    expect(explanation.rules[2].reason).toBe('It is due in 3 steps.');
  });

  it('gives the odds and the draw of the very roll that the step then makes', () => {
    const outcomes = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const world = worldOf(twoStates([{ guard: 'chance(0.4)', target: 'b' }]), {}, { seed });
      const { roll, value } = explain(world, 'a').rules[0].guard;
      world.step();
      expect([roll.odds, roll.drew < 0.4, world.get('a').matches('b')]).toEqual([0.4, value, value]);
      outcomes.add(value);
    }
    expect(outcomes.size).toBe(2);
  });

  it('gives the odds of the key that was picked from a table', () => {
    const behavior = {
      params: { weights: { default: { hay: 3, oats: 1, mud: -2 } } },
      vars: { meal: { initial: 'none' } },
    };
    const [pick] = explain(worldOf({ ...behavior, tick: ['meal = pick(weights)'] }), 'a').actions[0].parts;
    expect([pick.value, pick.roll.odds]).toEqual(pick.roll.drew < 0.75 ? ['hay', 0.75] : ['oats', 0.25]);
  });

  it("claims no odds for a game's own word that hides chance()", () => {
    const declared = { name: 'chance', description: 'One in so many.', args: ['n: number'], returns: 'boolean' };
    const words = [defineWord({ ...declared, effect: 'chance', run: (context, n) => context.random() < 1 / n })];
    const world = worldOf(twoStates([{ guard: 'chance(6)', target: 'b' }]), {}, { words });
    const { roll, value } = explain(world, 'a').rules[0].guard;
    expect([roll.odds, value]).toEqual([undefined, roll.drew < 1 / 6]);
  });

  it('lists the candidates of a sense, with their scores and why some were turned down', () => {
    const spawn = [0, 1, 5, 9].map((size, i) => ({ species: 'critter', name: 'abcd'[i], vars: { size }, at: [i, 0] }));
    const senses = { big: { of: 'critter', within: 10, where: 'it.size > 2', orderBy: '-it.size' } };
    const world = worldOf({ vars: { size: 0 }, senses }, { spawn, space: { type: 'plane', size: [20, 20] } });
    const [{ candidates }] = explain(world, 'a').senses;
    expect(
      candidates.map(({ label, distance, accepted, scores }) => [label, distance, accepted, scores[0]?.value]),
    ).toEqual([
      ['d', 3, true, -9],
      ['c', 2, true, -5],
      ['b', 1, false, undefined],
    ]);
    expect(candidates[2].where.shown).toBe('it.size 1 > 2');
  });

  it('follows regions, a chain of always, and rules in a first', () => {
    const first = [{ id: 'low', guard: 'n < 1' }, { id: 'some', guard: 'n < 5' }, { id: 'any' }].map((rule) => ({
      ...rule,
      actions: 'n += 1',
    }));
    const states = {
      body: {
        initial: 'a',
        states: { a: { always: { guard: 'n > 1', target: 'b' } }, b: { always: { guard: 'n > 9', target: 'a' } } },
      },
      mind: { tick: { first } },
    };
    const { rules, to } = explain(worldOf({ vars: { n: 1 }, type: 'parallel', states }), 'a');
    expect(to).toEqual(['body.b', 'mind']);
    expect(rules.map(({ name, outcome, guard }) => [name, outcome, guard?.shown])).toEqual([
      ['always → body.b', 'fired', 'n 2 > 1'],
      ['low', 'blocked', 'n 1 < 1'],
      ['some', 'ran', 'n 1 < 5'],
      ['any', 'outranked', undefined],
      ['always → body.a', 'blocked', 'n 2 > 9'],
    ]);
  });

  it('explains a creature that is removed, by itself or before its turn', () => {
    const behavior = { senses: { others: { of: 'critter' } }, tick: ['remove(first(others))', 'remove(self)'] };
    const world = worldOf(behavior, { spawn: [{ species: 'critter', count: 2 }] });
    expect([1, 2].map((id) => explain(world, id).summary)).toEqual([
      'critter 1 is removed in its turn.',
      'critter 2 is removed before its turn.',
    ]);
    expect(() => explain(world, 3)).toThrow('There is no creature 3 at the start of step 1.');
  });

  it('explains a fault', () => {
    const explanation = explain(worldOf(twoStates([{ guard: '1 / n > 0', target: 'b' }], { vars: { n: 0 } })), 'a');
    expect(explanation.rules[0].outcome).toBe('faulted');
    expect(formatExplanation(explanation)).toMatch(
      /a faults: A division by zero.*\nThe fault is at behaviors\/brain.json:\d+/,
    );
  });

  it('walks back from a distant state to the guard in the way', () => {
    const states = { a: { tick: { guard: 'n > 1', target: 'b' } }, b: { on: { go: 'c' } }, c: {}, d: {} };
    const world = worldOf({ vars: { n: 0 }, initial: 'a', states });
    expect(explain(world, 'a', { state: 'c' }).whyNot.answer).toBe(
      'To get to c it must first be in b. "→ b" is blocked by n 0 > 1.',
    );
    expect(explain(world, 'a', { state: 'd' }).whyNot.answer).toBe('No rule leads to d from where it is.');
    expect(() => explain(world, 'a', { state: 'nowhere' })).toThrow('a has no state "nowhere"');
  });

  it("does not run the game's own actions", () => {
    const bark = vi.fn();
    const words = [defineWord({ name: 'bark', description: 'Barks.', run: bark })];
    const world = worldOf({ tick: ['bark()'] }, { spawn: [{ species: 'critter', count: 2 }] }, { words });
    expect(explain(world, 2).actions.map(({ shown }) => shown)).toEqual(['bark()']);
    expect(bark).not.toHaveBeenCalled();
  });

  it('sees what earlier creatures did in the same step, also in a crowd', () => {
    const behavior = twoStates([{ guard: 'world.turns > 350', target: 'b' }], {
      needs: { world: { turns: { initial: 0, shared: true } } },
      tick: ['world.turns += 1'],
    });
    const vars = { turns: { initial: 0, shared: true } };
    const world = worldOf(behavior, { vars, spawn: [{ species: 'critter', count: 400 }] });
    expect(explain(world, 351).rules[0].guard.shown).toBe('world.turns 351 > 350');
  });

  it.each(['meadow', 'ocean', 'tundra'])(
    'foretells each step of the %s, and changes nothing',
    async (id) => {
      const content = await loadContent('content');
      const [watched, left] = [createWorld(content, id), createWorld(content, id)];
      for (let round = 0; round < 25; round++) {
        const creatures = watched.creatures();
        const creature = creatures[round % Math.min(12, creatures.length)];
        const explanation = explain(watched, creature.id);
        expect(formatExplanation(explanation, { full: true })).not.toContain('undefined');
        watched.step();
        if (creature.exists) expect(creature.states).toEqual(explanation.to);
        watched.step(7);
      }
      left.step(watched.tick);
      expect(watched.hash()).toBe(left.hash());
    },
    60_000,
  );
});
