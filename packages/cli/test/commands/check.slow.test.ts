import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { farm, misspelledGoat, mod, workspace } from '../command.ts';

describe('calling the command', () => {
  test('help and the version exit with 0', async () => {
    const { ethogram } = workspace();
    const [help, version] = await Promise.all([ethogram('--help'), ethogram('--version')]);
    expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining('check [options] <pack...>') });
    expect(version).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });

  test('a wrong call exits with 2 and says what is wrong', async () => {
    const { ethogram } = workspace(farm);
    const calls = {
      '': 'Usage:',
      'chekc farm': 'Did you mean check?',
      check: "missing required argument 'pack'",
      'check farm --strcit': 'Did you mean --strict?',
      'check fram': 'no folder or file fram',
    };
    const results = await Promise.all(Object.keys(calls).map(ethogram));
    expect(results).toEqual(
      Object.values(calls).map((text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) })),
    );
  });

  test('with --json even a wrong call prints JSON', async () => {
    expect(await workspace().json('check fram')).toMatchObject({
      status: 2,
      error: 'There is no folder or file fram.',
    });
  });
});

describe('check', () => {
  test('a sound pack passes, even if it is named twice', async () => {
    const { ethogram, json } = workspace(farm);
    const [text, data] = await Promise.all([ethogram('check farm ./farm/'), json('check farm')]);
    expect(text).toMatchObject({
      status: 0,
      stdout: 'No problems in farm: 1 behavior, 1 species, 0 traits, 1 world.\n',
    });
    expect(data).toEqual({ status: 0, stderr: '', diagnostics: [] });
  });

  test('a mistake is located, with a path that the terminal can open', async () => {
    const { ethogram, json } = workspace({ ...farm, ...misspelledGoat });
    const [text, data] = await Promise.all([ethogram('check farm'), json('check farm')]);
    expect(text.status).toBe(1);
    expect(text.stdout).toContain(`${join('farm/species/goat.json')}:4:15  error  unknown-param`);
    expect(text.stdout).toContain('Did you mean "grazeAbove"?\n\n1 error, 0 warnings.');
    expect(data).toMatchObject({
      status: 1,
      diagnostics: [{ severity: 'error', code: 'unknown-param', file: 'species/goat.json', line: 4, column: 15 }],
    });
  });

  test('a warning fails only with --strict', async () => {
    const { json } = workspace({ ...farm, ...mod('lean', 0.3), ...mod('fat', 0.7) });
    const [plain, strict] = await Promise.all([json('check farm lean fat'), json('check farm lean fat --strict')]);
    expect(plain).toMatchObject({ status: 0, diagnostics: [{ severity: 'warning' }] });
    expect(strict).toMatchObject({ status: 1, diagnostics: [{ severity: 'error' }] });
  });

  test('lint knows that a threshold is out of reach', async () => {
    const { status, diagnostics } = await workspace({ ...farm, ...mod('ascetic', 1) }).json('check farm ascetic');
    expect(status).toBe(0);
    expect(diagnostics).toContainEqual(expect.objectContaining({ severity: 'warning', code: 'impossible-guard' }));
  });

  test('every pack that cannot be read is reported', async () => {
    const { json } = workspace({ 'cut.zip': 'PK\x03\x04', 'notes/todo.txt': '' });
    expect(await json('check cut.zip notes')).toMatchObject({
      status: 1,
      diagnostics: [{ code: 'bad-zip' }, { code: 'no-pack' }],
    });
  });
});

describe("a game's own words", () => {
  const noise = { name: 'noise', description: 'How loud it is.', args: ['range: number'], returns: 'number' };
  const listening = {
    ...farm,
    'farm/behaviors/grazer.json': {
      ...farm['farm/behaviors/grazer.json'],
      tick: ['hunger += 0.25 / share + noise(3)'],
    },
  };

  test('are checked from their declarations, and give zero in a run', async () => {
    const { json } = workspace({ ...listening, 'words.json': `\uFEFF// Ours\n[${JSON.stringify(noise)},]` });
    const [without, checked, ran] = await Promise.all([
      json('check farm'),
      json('check farm --words words.json'),
      json('run farm --words words.json --ticks 2'),
    ]);
    expect(without).toMatchObject({ status: 1, diagnostics: [{ message: expect.stringContaining('noise') }] });
    expect(checked).toMatchObject({ status: 0, diagnostics: [] });
    expect(ran.creatures[0].vars.hunger).toBe(0.5);
  });

  test('a bad file of words is a wrong call that names the cause', async () => {
    const { ethogram } = workspace({
      ...listening,
      'code.js': '\nexport default []',
      'object.json': noise,
      'key.json': [noise, { ...noise, run: 'process.exit()' }],
      'type.json': [{ ...noise, returns: 'float' }],
    });
    const causes = {
      'code.js': 'code.js:2 is not JSON',
      'object.json': 'must be a list',
      'key.json': 'word 2: Unknown key "run"',
      'type.json': '"returns" must be',
      'none.json': 'Cannot read none.json',
    };
    const results = await Promise.all(Object.keys(causes).map((file) => ethogram(`check farm --words ${file}`)));
    expect(results).toMatchObject(
      Object.values(causes).map((text) => ({ status: 2, stderr: expect.stringContaining(text) })),
    );
  });
});
