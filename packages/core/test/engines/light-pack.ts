import { namedStream } from '../../src/base/chance.ts';

/**
 * Content made by chance whose turns call the runtime only under a guard. The compiler counts such turns in locals and
 * writes their transitions inline, which the busy lists of `randomPack` seldom let it do.
 */
export function lightPack(seed) {
  const roll = namedStream(seed, 'light');
  const upTo = (count) => Math.floor(roll() * count);
  const oneOf = (...options) => options[upTo(options.length)];
  const several = (least, most, make) => Array.from({ length: least + upTo(most - least + 1) }, (_, i) => make(i));
  const maybe = (chance, make) => (roll() < chance ? make() : undefined);

  function behavior(id) {
    const ids = [];
    const states = [];
    const name = (state) => Object.assign(state, { id: `s${ids.push(`#s${ids.length}`) - 1}` });
    function shape(depth) {
      const state = depth > 0 ? name({}) : {};
      states.push(state);
      if (depth > 0 && (depth === 3 || roll() < 0.6)) return state;
      state.states = Object.fromEntries(several(2, 3, (i) => [`k${i}`, shape(depth + 1)]));
      if (roll() < 0.5) return Object.assign(state, { type: 'parallel' });
      if (depth > 0 && roll() < 0.3) state.states.back = name({ type: 'history' });
      return Object.assign(state, { initial: 'k0' });
    }
    const root = shape(0);

    let locals = 0;
    const target = () => oneOf(...ids);
    const number = () => oneOf('n', 'm', '2', 'random()', 'stateTime', 'fuse', 'half(n)');
    const guard = () =>
      oneOf('chance(0.5)', `${number()} > ${number()}`, 'n % 2 < 1', 'note == other', `matches(self, '${target()}')`);
    const light = () =>
      oneOf(
        `n += ${number()}`,
        `m = ${number()}`,
        'fuse = 2',
        'n = n % 7',
        'bump()',
        'other = note',
        'm = 1 / floor(random(0, 40))',
      );
    const heavy = () =>
      oneOf(
        "emit('said')",
        "send(self, 'go')",
        "send(first(all), 'go')",
        'm = count(all)',
        'm = sin(n)',
        roll() < 0.3 ? oneOf('remove(self)', { guard: 'time > 0', actions: `spawn('${id}')` }) : 'm = 0',
      );
    const rule = (depth, moves) =>
      moves && roll() < 0.6
        ? {
            guard: guard(),
            target: target(),
            reenter: maybe(0.2, () => true),
            actions: maybe(0.5, () => items(depth + 1, false, roll() < 0.3)),
          }
        : { guard: guard(), actions: items(depth + 1, moves, true) };
    function item(depth, moves, isGuarded) {
      const kind = roll();
      if (kind < 0.1) return [`let v${++locals} = ${number()}`, `n += v${locals}`];
      if (depth < 2 && kind < 0.5) return rule(depth, moves);
      if (depth < 2 && kind < 0.56) return { first: [rule(depth, moves), rule(depth, moves)] };
      return isGuarded && roll() < 0.5 ? heavy() : light();
    }
    const items = (depth, moves, isGuarded) => several(1, 3, () => item(depth, moves, isGuarded)).flat();

    for (const state of states)
      Object.assign(state, {
        tick: maybe(0.6, () => items(0, true)),
        lateTick: maybe(0.2, () => items(1)),
        entry: maybe(0.3, () => items(1)),
        exit: maybe(0.2, () => items(1)),
        after: maybe(0.15, () => ({ '2s': target() })),
        on: maybe(state.states ? 0 : 0.4, () => ({ go: target() })),
        always: maybe(0.08, () => ({ guard: 'n > 5', target: target(), actions: 'n = 0' })),
      });
    return {
      ...root,
      id,
      vars: { n: 0, m: 0, fuse: { type: 'timer' }, note: oneOf('short', 'long'.repeat(100)), other: '' },
      senses: { all: {} },
      formulas: { half: { args: { x: 'number' }, value: 'x * 0.5 + 1' } },
      routines: { bump: ['let was = n', 'm = was + 1'] },
    };
  }

  return {
    limits: { creatures: 40, ...maybe(0.4, () => ({ workPerStep: 6000 + upTo(4000) })) },
    files: {
      'behaviors/brain.json': behavior('brain'),
      'species/brain.json': { id: 'brain', behavior: 'brain' },
      'worlds/here.json': { id: 'here', step: '1s', spawn: [{ species: 'brain', count: 20 }] },
    },
  };
}
