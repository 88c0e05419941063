import { checkPacks } from '@ethogram/core';

/** A pack from its files. An object is written out as JSON with a key a line. */
export function pack(id, files = {}, manifest = {}) {
  const all = { 'pack.json': { format: 1, id, version: '1.0.0', ...manifest }, ...files };
  const written = Object.entries(all).map(([path, data]) => [
    path,
    typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data, null, 2),
  ]);
  return { name: id, files: Object.fromEntries(written) };
}

export const grazer = {
  id: 'grazer',
  params: {
    speed: { default: 2, min: 0, max: 10 },
    sight: 5,
    grazeAbove: 0.5,
    likes: { default: { grass: 1, hay: 2 } },
  },
  vars: { hunger: { initial: 0, min: 0, max: 1 } },
  tick: ['hunger += 0.25'],
  initial: 'resting',
  states: {
    resting: { tick: [{ id: 'eat', guard: 'hunger > grazeAbove', target: 'grazing' }] },
    grazing: {
      on: { threat: 'resting' },
      tick: ['hunger -= 0.5', { id: 'full', guard: 'hunger == 0', target: 'resting' }],
    },
  },
};

export const farmFiles = {
  'behaviors/grazer.json': grazer,
  'species/goat.json': { id: 'goat', behavior: 'grazer', tags: ['prey'], params: { speed: 4 } },
  'worlds/field.json': { id: 'field', spawn: [{ id: 'first', species: 'goat', name: 'a' }] },
};

export const farm = (files = {}, manifest = {}) => pack('farm', { ...farmFiles, ...files }, manifest);
export const mod = (id, files, requires = {}) => pack(id, files, { requires: { farm: '*', ...requires } });

export const mistakes = (...packs) => checkPacks(packs).diagnostics;

export function contentOf(...packs) {
  const { content, diagnostics } = checkPacks(packs);
  if (!content) throw new Error(diagnostics.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return content;
}
