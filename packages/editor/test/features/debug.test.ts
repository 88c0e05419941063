import { Timeline } from '@ethogram/tools/debug';
import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { service } from '../../src/features/debug/worker.ts';
import { createControls } from '../../src/worker/controls.ts';
import { WorldHost } from '../../src/worker/host.ts';

const counter = (rate) => [pack(critter({ params: { rate }, vars: { total: 0 }, tick: 'total += rate' }))];

/** Counts by 1 for two steps, by a slider's 5 for two, and by the file's 10 for two. */
function tuned() {
  const host = new WorldHost();
  const controls = createControls(host);
  const debug = service(host);
  controls.check(counter(1), []);
  controls.step(2);
  controls.preview('test:critter', 'rate', 5);
  controls.step(2);
  controls.check(counter(10), []);
  controls.followFiles('rate');
  controls.step(2);
  return { host, controls, debug, total: () => host.world.get('a').vars.total };
}

test('playing after a rewind repeats the drags and edits that were made', () => {
  const { controls, debug, total } = tuned();
  debug.seek(1);
  expect(total()).toBe(1);
  controls.step(5);
  expect(total()).toBe(2 + 10 + 20);
});

test('a change in the past goes on with the files as they are now, even from the middle of a drag', () => {
  const { host, controls, debug, total } = tuned();
  debug.seek(3);
  controls.apply({ type: 'set', creature: 1, vars: { total: 0 } });
  controls.step(2);
  expect([total(), debug.span().end]).toEqual([20, 5]);
  expect(Timeline.open(debug.recording()).seek(5).hash()).toBe(host.world.hash());
});

test('a breakpoint stops many steps on the very one that hits it', () => {
  const { host, controls, debug } = tuned();
  debug.setBreakpoints([{ on: 'expression', expression: 'total > 60' }]);
  controls.step(100);
  expect([host.world.tick, host.pausedBy]).toEqual([9, 'a now has total > 60']);
});

test('a recording that cannot be opened leaves the world as it is', async () => {
  const { host, debug } = tuned();
  const { world } = host;
  await expect(debug.replay({ ...debug.recording(), world: 'elsewhere' })).rejects.toThrow('elsewhere');
  debug.showReplayed(0);
  expect([host.world, world.tick]).toEqual([world, 6]);
});
