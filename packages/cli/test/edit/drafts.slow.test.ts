import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startEditor } from '../../../../test/support/processes.ts';
import { farm, main, mod, workspace } from '../command.ts';
import { client } from '../edit-client.ts';

async function serve({ folder, path }, call) {
  const editor = await startEditor(main, call.split(' '), folder, path('kept'));
  onTestFinished(editor.stop);
  const api = client(editor.url);
  return {
    ...api,
    output: editor.output,
    keep: (...records) => api.call('/api/drafts', { records }),
    kept: async () => (await api.call('/api/drafts')).records.map(({ key, value }) => `${key}: ${value}`).sort(),
  };
}

test('drafts follow their pack to any port, and stay out of other projects and of the pack', async () => {
  const place = workspace({ ...farm, ...mod('lean', 0.1) });
  const files = readdirSync(place.path('farm'), { recursive: true });
  const [both, alone, other] = await Promise.all(['farm lean', 'farm', 'lean'].map((call) => serve(place, call)));
  const lean = (await both.project()).packs[1].key;
  await both.keep({ key: 'a', value: 'first' }, { key: 'b', value: 'old' }, { key: 'c', value: 'lean', pack: lean });
  await alone.keep({ key: 'a', value: null }, { key: 'b', value: 'new' });
  expect([await both.kept(), await alone.kept(), await other.kept()]).toEqual([
    ['b: new', 'c: lean'],
    ['b: new'],
    ['c: lean'],
  ]);
  expect(readdirSync(place.path('farm'), { recursive: true })).toEqual(files);
});

test('a damaged draft costs no other, and a wrong or excessive request changes nothing', async () => {
  const place = workspace(farm);
  const api = await serve(place, 'farm');
  await api.keep({ key: 'a', value: 'whole' });
  writeFileSync(join(place.path('kept'), readdirSync(place.path('kept'))[0], 'damaged.json'), '{ "key"');
  const many = Array.from({ length: 10_000 }, (_, i) => ({ key: `many ${i}`, value: i }));
  expect([(await api.keep({ key: 1 })).status, (await api.keep(...many)).status]).toEqual([400, 413]);
  expect(await api.kept()).toEqual(['a: whole']);
  await expect.poll(() => api.output.stderr).toContain('damaged.json');
});

test('a mod that is emptied or deleted leaves the project, and its name is free again', async () => {
  const place = workspace(farm);
  const api = await serve(place, 'farm --mods mods');
  const names = async () => (await api.project()).packs.map(({ name, error }) => error ?? name);
  const files = Object.entries(mod('lean', 0.1)).map(([path, data]) => ({
    path: path.slice('lean/'.length),
    text: JSON.stringify(data),
  }));
  const made = await api.call('/api/packs', { id: 'lean', files });
  await api.save(...made.files.map(({ path, version }) => ({ pack: made.key, path, text: null, base: version })));
  expect(await names()).toEqual(['farm']);
  await api.call('/api/packs', { id: 'lean', files });
  expect(await names()).toEqual(['farm', 'lean']);
  rmSync(place.path('mods/lean'), { recursive: true });
  expect(await names()).toEqual(['farm']);
});
