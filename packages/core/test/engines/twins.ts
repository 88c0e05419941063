import { createWorld, loadWorld } from '@ethogram/core';
import { expect } from 'vitest';
import { simulationOf } from '../../src/api/world.ts';

/** Brings on at once the code that a behavior gets after many turns, where it may have it. */
export function pin(world) {
  const { engine, population } = simulationOf(world);
  for (const slot of population.all()) for (const isDense of [false, true]) engine.pin(slot, isDense);
}

/** `from` is the id of a world, or a save. */
const open = (content, from, options) =>
  typeof from === 'string' ? createWorld(content, from, options) : loadWorld(content, from, options).world;

/** A world that keeps its events. */
export function traced(content, id, options) {
  const events = [];
  const world = open(content, id, { ...options, listener: (event) => events.push(event) });
  expect(world.engine).toBe(options.engine);
  return { world, events };
}

/**
 * Runs a world in both engines, and holds them to the same events, the same work in each step, and the same hash. The
 * compiled one also runs unheard and pinned, which are ways of their own. Gives the events.
 */
export function expectSameRun(content, id, steps, options = {}) {
  const [reference, compiled] = ['reference', 'compiled'].map((engine) => traced(content, id, { ...options, engine }));
  const [unheard, pinned] = [0, 1].map(() => open(content, id, options));
  pin(pinned);
  const [expected, ...others] = [reference.world, compiled.world, unheard, pinned].map((world) => ({
    work: Array.from({ length: steps }, () => (world.step(), simulationOf(world).budget.total)),
    hash: world.hash(),
  }));
  expect(compiled.events).toEqual(reference.events);
  expect(others).toEqual([expected, expected, expected]);
  return compiled.events;
}
