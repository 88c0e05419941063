import { createWorld } from '@ethogram/core';
import { startCensus } from '@ethogram/core/toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';
import { trials } from '../../../../test/support/trials.ts';
import { simulationOf } from '../../src/api/world.ts';
import { randomPack } from '../engines/random-pack.ts';

/** The same counts from what a game can see: its events, and everyone's states before each step. */
function countByHand(world, steps) {
  const all = new Map();
  const of = (species) => {
    const none = { start: 0, spawned: 0, removed: 0, steps: 0, stepsIn: new Map(), emitted: new Map() };
    return all.get(species) ?? all.set(species, { species, ...none }).get(species);
  };
  const add = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1);
  world.forEach(({ species }) => of(species).start++);
  world.on('spawn', ({ species }) => of(species).spawned++);
  world.on('remove', ({ species }) => of(species).removed++);
  world.on('emit', ({ species, event }) => add(of(species).emitted, event));
  for (let i = 0; i < steps; i++) {
    for (const { species, states } of world.creatures()) {
      of(species).steps++;
      for (const state of states) add(of(species).stepsIn, state);
    }
    world.step();
  }
  return [...all.values()];
}

/** As a world does once it has very many, so that their ids are used again. */
function dropSpareConfigurations({ configurations, store, archetypes, engine }) {
  configurations.keepOnly(
    new Set([...store.configuration.subarray(0, store.used), ...archetypes.map(({ unborn }) => unborn)]),
  );
  engine.configurationsDropped?.();
}

function censusOf(world, steps) {
  const census = startCensus(world);
  for (let i = 0; i < steps; i++) {
    world.step();
    dropSpareConfigurations(simulationOf(world));
    census.update();
  }
  return census.result();
}

test('a census of random content counts what its events and states say, in both engines', () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.constantFrom('compiled', 'reference'), (seed, engine) => {
      const { files, limits } = randomPack(seed);
      const content = contentOf(files, { limits });
      const [counted, watched] = [engine, 'compiled'].map((each) => createWorld(content, 'here', { engine: each }));
      expect(censusOf(counted, 10)).toEqual(countByHand(watched, 10));
      expect(counted.hash()).toBe(watched.hash());
    }),
    { ...trials(6), endOnFailure: true },
  );
});

test('states are listed as they were first left, and those that nobody left come last', () => {
  const states = { third: {}, second: { after: { '2s': 'third' } }, first: { after: { '2s': 'second' } } };
  const world = createWorld(contentOf(critter({ initial: 'first', states })), 'here');
  expect([...censusOf(world, 6)[0].stepsIn]).toEqual([
    ['first', 2],
    ['second', 2],
    ['third', 2],
  ]);
});
