import { checkPacks, createWorld, formatDiagnostic } from '@ethogram/core';

export const engines = ['reference', 'compiled'];

/** A pack from files given as objects or text. */
export function pack(files, id = 'test', more = {}) {
  const all = { 'pack.json': { format: 1, id, version: '1.0.0', ...more }, ...files };
  const entries = Object.entries(all).map(([path, file]) => [
    path,
    typeof file === 'string' ? file : JSON.stringify(file, null, 1),
  ]);
  return { name: id, files: Object.fromEntries(entries) };
}

/** The files of a world `here` with one creature `a`, of the species `critter` and the behavior `brain`. */
export function critter(behavior, world = {}, files = {}) {
  return {
    'behaviors/brain.json': { id: 'brain', ...behavior },
    'species/critter.json': { id: 'critter', behavior: 'brain' },
    'worlds/here.json': { id: 'here', step: '1s', spawn: [{ species: 'critter', name: 'a' }], ...world },
    ...files,
  };
}

export function contentOf(packs, options = {}) {
  const { content, diagnostics } = checkPacks(Array.isArray(packs) ? packs : [pack(packs)], options);
  if (!content) throw new Error(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n'));
  return content;
}

export const diagnosticsOf = (files, options = {}) => checkPacks([pack(files)], options).diagnostics;

/** Starts the world `here`, and keeps its events. */
export function start(files, { words, limits, ...options } = {}) {
  const events = [];
  const world = createWorld(contentOf(files, { words, limits }), 'here', {
    ...options,
    listener: (event) => events.push(event),
  });
  const of = (type) => events.filter((event) => event.type === type);
  return {
    world,
    events,
    a: world.get('a'),
    of,
    emitted: () => of('emit').map(({ event }) => event),
    moves: () => of('transition').map(({ tick, from, to }) => `${tick}: ${from} > ${to}`),
  };
}
