// Core remembers that eval is forbidden, so this cannot share its modules as the quick tests do.
import { expect, test, vi } from 'vitest';
import { critter, start } from '../../../../test/support/harness.ts';

test('the compiled engine falls to reference where eval is forbidden, after one try', () => {
  const construct = vi.fn(() => {
    throw new EvalError('Refused by the content security policy.');
  });
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  for (const engine of [undefined, 'compiled']) {
    const { world, a } = start(critter({ vars: { turns: 0 }, tick: 'turns += 1' }), { engine });
    world.step(3);
    expect([world.engine, a.vars.turns]).toEqual(['reference', 3]);
  }
  expect(construct).toHaveBeenCalledTimes(1);
});
