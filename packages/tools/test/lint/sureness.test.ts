import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lint, pathAt } from '@ethogram/tools/authoring';
import { createWorld } from '@ethogram/core';
import { contentOf, pack } from '../../../../test/support/packs.ts';
import { trials } from '../../../../test/support/trials.ts';

const STATES = ['a', 'b', 'c'];
const GRID = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];

const amount = fc.constantFrom('x', 'x', 'x', 'y', 'x + y', 'x - y', 'x * 2', 'min(x, y)', 'abs(x - 0.5)', 'x - x');
const bound = fc.constantFrom('0', '0.25', '0.5', '0.75', '1', '1.5', 'level', 'y');
const comparison = fc
  .tuple(amount, fc.constantFrom('<', '<=', '>', '>=', '==', '!='), bound)
  .map((parts) => parts.join(' '));
const guard = fc.oneof(
  { weight: 3, arbitrary: comparison },
  fc.tuple(comparison, fc.constantFrom('&&', '||'), comparison).map((parts) => parts.join(' ')),
  comparison.map((text) => `!(${text})`),
);
const threshold = fc
  .tuple(fc.constantFrom('<', '<=', '>', '>='), bound)
  .map(([sign, value]) => ({ guard: `x ${sign} ${value}`, to: 0 }));
const write = fc.constantFrom('x = 1 - x', 'y = 0', 'x += 0.25', 'y -= 0.5');
const chart = (writes) => {
  const item = fc.oneof({ weight: 4, arbitrary: fc.record({ guard, to: fc.nat(1) }) }, ...(writes ? [write] : []));
  return fc.array(fc.array(item, { maxLength: 3 }), { minLength: 4, maxLength: 4 });
};

/** A behavior whose every rule says when it is followed, and a world with a creature for each state and pair of values. */
function build([root, ...lists]) {
  const tick = (items, owner, targets) =>
    items.map((item, i) =>
      item.guard ? { guard: item.guard, actions: `emit('${owner}${i}')`, target: targets[item.to] } : item,
    );
  const unit = { initial: 0, min: 0, max: 1 };
  const states = STATES.map((name, i) => [
    name,
    {
      tick: tick(
        lists[i],
        name,
        STATES.filter((other) => other !== name),
      ),
    },
  ]);
  const behavior = {
    id: 'b',
    params: { level: 0.5 },
    vars: { x: unit, y: unit },
    tick: tick(root.slice(0, 2), 'root', ['.a', '.b']),
  };
  const files = pack('p', {
    'behaviors/b.json': { ...behavior, initial: 'a', states: Object.fromEntries(states) },
    'species/s.json': { id: 's', behavior: 'b' },
    'worlds/w.json': { id: 'w' },
  });
  const content = contentOf(files);
  const world = createWorld(content, 'w', { engine: 'reference' });
  const crowd = (state) => GRID.flatMap((x) => GRID.map((y) => world.spawn({ species: 's', state, vars: { x, y } })));
  const warnings = lint(content).map((found) => ({
    ...found,
    path: pathAt(files.files['behaviors/b.json'], found.offset + 1),
  }));
  return { world, crowd, warnings };
}

test('a rule that is called impossible or shadowed is never followed, whatever the values', () => {
  let judged = 0;
  fc.assert(
    fc.property(chart(true), (lists) => {
      const { world, crowd, warnings } = build(lists);
      const dead = warnings.filter(({ code }) => code === 'impossible-guard' || code === 'shadowed-rule');
      if (dead.length === 0) return;
      const followed = new Set();
      world.on('emit', ({ event }) => followed.add(event));
      STATES.forEach(crowd);
      world.step();
      for (const { path } of dead)
        expect(followed).not.toContain(`${path[0] === 'tick' ? 'root' : path[1]}${path.at(-2)}`);
      judged += dead.length;
    }),
    trials(50),
  );
  expect(judged).toBeGreaterThan(20);
});

test('a state that is called unreachable is never entered, and states that are said to flap do', () => {
  const judged = { 'unreachable-state': 0, flapping: 0 };
  fc.assert(
    fc.property(chart(false), threshold, threshold, ([, a, b, c], there, back) => {
      const { world, crowd, warnings } = build([[], [...a.slice(2), there], [...b.slice(2), back], c]);
      for (const { code, path, message } of warnings.filter((found) => found.code in judged)) {
        const creatures = crowd(code === 'flapping' ? path[1] : 'a');
        const trails = creatures.map(({ states }) => states[0]);
        for (let step = 0; step < 2; step++) {
          world.step();
          creatures.forEach(({ states }, i) => (trails[i] += states[0]));
        }
        const [, from, to] = /between "(.)" and "(.)"/.exec(message) ?? [];
        if (code === 'flapping') expect(trails).toContain(from + to + from);
        else expect(trails.join()).not.toContain(path[1]);
        creatures.forEach((creature) => creature.remove());
        judged[code]++;
      }
    }),
    trials(50),
  );
  expect(Math.min(...Object.values(judged))).toBeGreaterThan(5);
});
