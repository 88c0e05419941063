import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { farm, misspelledGoat, mod, workspace } from '../command.ts';

describe('pack', () => {
  test.each(['zip', 'json'])('a .%s has the same bytes every time, and runs like its folder', async (extension) => {
    const { ethogram, json, path, write } = workspace(farm);
    expect(await ethogram(`pack farm -o first.${extension}`)).toMatchObject({ status: 0, stderr: '' });
    write({
      'farm/species/goat.json': `\uFEFF${farm['farm/species/goat.json'].replaceAll('\n', '\r\n')}`,
      'farm/.env': 'x',
    });
    utimesSync(path('farm/pack.json'), 1, 1);
    const [packed, loose] = await Promise.all([
      json(`run first.${extension}`),
      json('run farm'),
      ethogram(`pack farm -o farm/second.${extension}`),
    ]);
    expect(readFileSync(path(`farm/second.${extension}`))).toEqual(readFileSync(path(`first.${extension}`)));
    expect(packed).toEqual({ ...loose, status: 0 });
  });

  test('a pack with errors leaves the old output alone', async () => {
    const { ethogram, read } = workspace({ ...farm, ...misspelledGoat, 'farm.zip': 'old' });
    expect(await ethogram('pack farm -o farm.zip')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('unknown-param'),
    });
    expect(read('farm.zip')).toBe('old');
  });

  test('a mod is checked against the packs named after it, or else as far as it can be', async () => {
    const { ethogram } = workspace({
      ...farm,
      ...mod('greedy', 2),
      ...mod('cut', 0.3),
      'cut/species/goat.json': '{ "patches"',
    });
    const results = await Promise.all(
      ['greedy farm -o a.zip', 'greedy -o b.zip', 'cut -o c.zip'].map((call) => ethogram(`pack ${call}`)),
    );
    expect(results).toMatchObject([
      { status: 1 },
      { status: 0, stderr: expect.stringContaining('not fully checked') },
      { status: 1 },
    ]);
  });

  test("the output must be a zip or a bundle, and none of the pack's own files", async () => {
    const { ethogram, read } = workspace(farm);
    const outputs = ['farm.tar', 'farm/pack.json', 'farm/species/all.json', 'nowhere/farm.zip'];
    const results = await Promise.all(outputs.map((file) => ethogram(`pack farm -o ${file}`)));
    expect(results.map(({ status }) => status)).toEqual([2, 2, 2, 2]);
    expect(JSON.parse(read('farm/pack.json')).id).toBe('farm');
  });
});

describe('init', () => {
  test('makes a pack that passes a strict check, runs, and has its schemas', async () => {
    const { ethogram, path, read } = workspace();
    const folder = 'games/Prés Verts 2';
    expect(await ethogram(['init', folder])).toMatchObject({ status: 0 });
    const [checked, ran] = await Promise.all([ethogram(['check', folder, '--strict']), ethogram(['run', folder])]);
    expect(checked).toMatchObject({ status: 0, stdout: expect.stringContaining('pres-verts-2') });
    expect(ran.status).toBe(0);
    for (const state of ['roaming', 'grazing', 'fleeing']) expect(ran.stdout).toContain(state);

    const files = readdirSync(path(folder), { recursive: true, encoding: 'utf8' }).filter((file) =>
      /^[^.].*\.json$/.test(file),
    );
    const byKey = files.map((file) => join(dirname(file), /"\$schema": "(.*?)"/.exec(read(join(folder, file)))![1]));
    const bySetting = JSON.parse(read(`${folder}/.vscode/settings.json`))['json.schemas'].map(({ url }) => url);
    for (const schema of [...byKey, ...bySetting])
      expect(JSON.parse(read(join(folder, schema)))).toHaveProperty('$schema');
  });

  test('overwrites nothing', async () => {
    const { ethogram, read, path } = workspace({ ...farm, 'game/.vscode/settings.json': '// mine', file: '' });
    const results = await Promise.all(['farm', 'game', 'file'].map((folder) => ethogram(`init ${folder}`)));
    expect(results).toMatchObject([
      { status: 2, stderr: expect.stringContaining('pack.json') },
      { status: 0 },
      { status: 2 },
    ]);
    expect(existsSync(path('farm/species/rabbit.json'))).toBe(false);
    expect(read('game/.vscode/settings.json')).toBe('// mine');
  });
});
