import { loadWorld } from '@ethogram/core';
import { expect, test, vi } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { createControls } from '../../src/worker/controls.ts';
import { LOG_LENGTH, Publisher } from '../../src/worker/publisher.ts';
import { WorldHost } from '../../src/worker/host.ts';

const counter = (rate, tick = 'total += rate') => [
  pack(critter({ params: { rate }, vars: { total: 0 }, tick: [tick, "emit('counted')"] })),
];

function open() {
  const host = new WorldHost();
  const controls = createControls(host);
  controls.check(counter(1), []);
  return { host, controls, total: () => host.world.get('a').vars.total };
}

test('a valid edit applies on the next step; an invalid one leaves the last good content running', () => {
  const { controls, total } = open();
  controls.step(2);
  controls.check(counter(10), []);
  controls.step();
  expect(controls.check(counter(100, 'total += rat'), []).passed).toBe(false);
  controls.step();
  expect(total()).toBe(22);
});

test('a slider overrides a parameter only until it is let go', () => {
  const { host, controls, total } = open();
  const inputs = [];
  host.on('input', ({ type }) => inputs.push(type));
  controls.preview('test:critter', 'rate', 5);
  controls.step();
  controls.check(counter(2), []);
  controls.followFiles('rate');
  controls.step();
  expect(total()).toBe(7);
  expect(inputs).toEqual(['setParam', 'reload', 'setParam']);
});

test('a hook stops the loop on the very step, and listeners follow a world that is handed in', async () => {
  const { host, controls } = open();
  const beginning = host.world.save();
  const heard = [];
  host.onEvent('emit', ({ tick }) => heard.push(tick));
  host.on('afterStep', ({ tick }) => tick === 3 && host.pause('Three'));
  controls.setSpeed(Infinity);
  controls.play();
  await vi.waitFor(() => expect(host.pausedBy).toBe('Three'), { timeout: 20_000 });
  host.replaceWorld(loadWorld(host.content, beginning).world);
  controls.step(10);
  expect(heard).toEqual([1, 2, 3, 1, 2, 3]);
});

test('a page that does not draw is sent nothing more, and what waits for it is bounded', async () => {
  const { host, controls } = open();
  const updates = [];
  const publisher = new Publisher(host, (update) => updates.push(update));
  for (let i = 0; i < 50; i++) await Promise.resolve(controls.step(100));
  expect(updates).toHaveLength(1);
  publisher.acknowledge();
  expect(updates[1].emits.length).toBeLessThan(2 * LOG_LENGTH);
  expect(updates[1].emits.at(-1).tick).toBe(5000);
});
