import { createWorld } from '@ethogram/core';
import { expect } from 'vitest';
import { simulationOf } from '../../src/api/world.ts';

/** Brings on at once the code that a behavior gets after many turns, where it may have it. */
export function pin(world) {
  const { engine, population } = simulationOf(world);
  for (const slot of population.all()) engine.pin(engine.loopFor(slot), slot);
}

/** A world that keeps its events. */
export function traced(content, id, options) {
  const events = [];
  const world = createWorld(content, id, { ...options, listener: (event) => events.push(event) });
  expect(world.engine).toBe(options.engine);
  return { world, events };
}

/** Runs a world in both engines, and holds them to the same events and hash. Gives the events. */
export function expectSameRun(content, id, steps, options = {}) {
  const [reference, compiled] = ['reference', 'compiled'].map((engine) => traced(content, id, { ...options, engine }));
  reference.world.step(steps);
  compiled.world.step(steps);
  expect(compiled.events).toEqual(reference.events);
  expect(compiled.world.hash()).toBe(reference.world.hash());
  return compiled.events;
}
