import { createWorld } from '@ethogram/core';
import { expect } from 'vitest';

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
