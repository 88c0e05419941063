import { createWorld, defaultLimits } from '@ethogram/core';
import { declarationsOf } from '@ethogram/core/toolkit';
import { Timeline } from '@ethogram/tools/debug';
import { expect, test } from 'vitest';
import { contentOf, critter, pack } from '../../../../test/support/harness.ts';

/** Each of 100 creatures looks at 99 others, which takes more than 20,000 operations a step. */
const crowd = critter(
  { vars: { n: 0 }, senses: { all: {} }, tick: 'n += count(all)' },
  { spawn: [{ species: 'critter', count: 100 }] },
);
const timelineOf = (limits) => new Timeline(createWorld(contentOf(crowd, { limits }), 'here'));
const frozenIn = (world) => world.creatures().filter(({ fault }) => fault).length;
const limitsOf = ({ world }) => declarationsOf(world.content).limits;
const asText = (timeline) => JSON.stringify(timeline.recording());

test('a run that met a small budget replays to the same hash, unless the caller gives another', () => {
  const timeline = timelineOf({ workPerStep: 20_000, worldBytes: 1e6 });
  timeline.step(3);
  expect(frozenIn(timeline.world)).toBeGreaterThan(0);
  expect(timeline.recording()).toMatchObject({
    format: 1,
    budgets: { workPerLoad: defaultLimits.workPerLoad, workPerStep: 20_000, worldBytes: 1e6 },
  });
  expect(Timeline.open(asText(timeline)).seek(3).hash()).toBe(timeline.world.hash());
  expect(frozenIn(Timeline.open(asText(timeline), { limits: defaultLimits }).seek(3))).toBe(0);
});

test('a budget that was lifted stays so, and a recording with none has none', () => {
  const lifted = timelineOf({ workPerStep: Infinity });
  expect(limitsOf(Timeline.open(asText(lifted)))).toEqual({ ...defaultLimits, workPerStep: Infinity });
  const { budgets: _, ...old } = lifted.recording();
  const none = { ...defaultLimits, workPerLoad: Infinity, workPerStep: Infinity, worldBytes: Infinity };
  expect(limitsOf(Timeline.open(old))).toEqual(none);
  expect(limitsOf(Timeline.open(asText(Timeline.open(old))))).toEqual(none);
});

test('an edit that the game loaded with other budgets is replayed with those', () => {
  const timeline = timelineOf();
  timeline.step(2);
  timeline.world.reload(contentOf(crowd, { limits: { workPerStep: 20_000 } }));
  timeline.afterInput({ type: 'reload', packs: [pack(crowd)] });
  timeline.step(2);
  const replayed = Timeline.open(asText(timeline));
  expect(frozenIn(replayed.seek(2))).toBe(0);
  expect(frozenIn(replayed.seek(4))).toBeGreaterThan(0);
  expect(replayed.world.hash()).toBe(timeline.world.hash());
  expect(replayed.recording()).toEqual(timeline.recording());
});

test('budgets that are not numbers are damage', () => {
  const recording = { ...timelineOf().recording(), budgets: { workPerStep: '5' } };
  expect(() => Timeline.open(recording)).toThrow('its "budgets" is missing or wrong');
});

test('a timeline loads edits with the compiled code of its world, and so never tries eval', () => {
  const content = contentOf(crowd, { compiled: { ethogram: 'compiled', functions: {} } });
  const timeline = new Timeline(createWorld(content, 'here'));
  timeline.apply({ type: 'reload', packs: [pack(critter({ vars: { n: 0 }, tick: 'n += 1' }))] });
  timeline.step();
  expect(timeline.world.warnings).toContainEqual(expect.objectContaining({ tick: 1, code: 'not-compiled' }));
});
