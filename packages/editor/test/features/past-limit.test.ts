import { checkPacks } from '@ethogram/core';
import { editsAsMod } from '@ethogram/tools/authoring';
import { expect, test } from 'vitest';
import { farm, grazer } from '../../../../test/support/packs.ts';
import { service as json } from '../../src/features/json/worker.ts';
import { service as packs } from '../../src/features/packs/worker.ts';

const GRAZER = 'behaviors/grazer.json';
const options = { limits: { workPerLoad: 2_000_000 } };
const host = { options, content: checkPacks([farm()], options).content };
const vars = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`value${n}`, 0]));
const vast = { ...farm({ [GRAZER]: { ...grazer, vars } }), key: 'farm', enabled: true };
const goat = { pack: 'farm', path: 'species/goat.json', kind: 'species', id: 'goat' };
const file = { pack: 'farm', path: GRAZER, text: vast.files[GRAZER] };
const offset = file.text.indexOf('hunger +=') + 2;

test.each([
  ['Names cannot be completed or looked up', () => json(host).complete(file, offset)],
  ['Names cannot be completed or looked up', () => json(host).help(file, offset)],
  ['The places that name it cannot be found', () => packs(host).places([vast], goat)],
  ['Nothing was renamed', () => packs(host).rename([vast], goat, 'sheep', true)],
])('past the limit of work, one line says "%s", with the file and the limit', (outcome, ask) => {
  expect(ask).toThrow(new RegExp(`^${outcome}, because of ${GRAZER}\\. .*"workPerLoad" of 2000000.*$`));
});

test('no mod is made of packs past the limit of work', () => {
  expect(() => editsAsMod([farm()], [vast], 'mine', options)).toThrow(`"workPerLoad", most of all through ${GRAZER}`);
});
