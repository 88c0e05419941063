import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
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
    stop: editor.stop,
    async openPage(page) {
      const socket = new WebSocket(`${editor.url.replace('http', 'ws')}api/pages/${page}`);
      await once(socket, 'open');
      onTestFinished(() => socket.terminate());
      return socket;
    },
    openPages: async () => (await api.call('/api/drafts')).openPages.sort(),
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

test('a page counts as open on every port, until it closes or its server stops', async () => {
  const place = workspace(farm);
  const [one, two] = await Promise.all([serve(place, 'farm'), serve(place, 'farm')]);
  const [first] = await Promise.all([one.openPage('a'), one.openPage('b'), two.openPage('c')]);
  await expect(one.openPage('not.a.name')).rejects.toThrow('404');
  await expect.poll(one.openPages).toEqual(['a', 'b', 'c']);
  await expect.poll(two.openPages).toEqual(['a', 'b', 'c']);
  first.close();
  await expect.poll(two.openPages).toEqual(['b', 'c']);
  await one.stop();
  expect(await two.openPages()).toEqual(['c']);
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
