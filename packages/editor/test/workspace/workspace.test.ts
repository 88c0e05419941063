import { beforeEach, expect, test } from 'vitest';
import { Messages } from '../../src/kit/messages.ts';
import { Disk } from '../../src/workspace/disk.ts';
import { dirtyFiles } from '../../src/workspace/packs.ts';
import { travel } from '../../src/workspace/travel.ts';
import { Workspace } from '../../src/workspace/workspace.ts';

const goat = { pack: 'farm', path: 'species/goat.json' };
const ibex = { pack: 'farm', path: 'species/ibex.json' };
const toasts = () => messages.getState().toasts.map(({ text }) => text);
const params = (rate, limit) => `{ "rate": ${rate}, "limit": ${limit} }`;
const type = (text, options) => workspace.transact('Type', [{ ...goat, text }], options);
let workspace, messages, disk, written, tell, write, files;

/** A change on disk, and a wait for the workspace to have heard of it. */
async function changeOnDisk(text) {
  files = [{ path: goat.path, text, version: text }];
  tell({ ...goat, text, version: text });
  await disk.save([]);
}

beforeEach(async () => {
  workspace = new Workspace();
  messages = new Messages();
  disk = new Disk(workspace, messages);
  written = [];
  write = async (changes) => {
    written.push(...changes);
    files = changes.map(({ path, text }) => ({ path, text, version: text }));
    return { versions: changes.map(({ text }) => text) };
  };
  files = [{ path: goat.path, text: 'a', version: 'a' }];
  await disk.open({
    load: async () => ({ packs: [{ key: 'farm', name: 'farm', writable: true, files }], words: [] }),
    save: (changes) => write(changes),
    watch: (listener) => (tell = listener),
  });
});

test('a rename is undone and redone as one step, and undoing it leaves nothing to save', () => {
  workspace.transact('Rename', [
    { ...goat, text: null },
    { ...ibex, text: 'a' },
  ]);
  expect(dirtyFiles(workspace.packs)).toEqual([goat, ibex]);
  workspace.undo();
  expect(dirtyFiles(workspace.packs)).toEqual([]);
  workspace.redo();
  expect([workspace.textOf(goat), workspace.textOf(ibex)]).toEqual([undefined, 'a']);
});

test('a run of typing is one step', () => {
  for (const text of ['ab', 'abc']) type(text, { merge: 'typing' });
  workspace.undo();
  expect(workspace.textOf(goat)).toBe('a');
});

test('typing during a save stays unsaved, and the echo of the save is no conflict', async () => {
  write = async () => {
    type('abc');
    tell({ ...goat, text: 'ab', version: 'ab' });
    return { versions: ['ab'] };
  };
  type('ab');
  await disk.save();
  await disk.save([]);
  expect([workspace.textOf(goat), dirtyFiles(workspace.packs), workspace.getState().conflicts]).toEqual([
    'abc',
    [goat],
    [],
  ]);
});

test('the late echo of an earlier save changes nothing, but a file that is put back is followed', async () => {
  for (const text of ['one', 'two']) {
    type(text);
    await disk.save();
  }
  tell({ ...goat, text: 'one', version: 'one' });
  await disk.save([]);
  expect([workspace.textOf(goat), toasts()]).toEqual(['two', []]);
  await changeOnDisk('one');
  expect(workspace.textOf(goat)).toBe('one');
});

test('changes on disk are picked up and announced together, and are no step of undo', async () => {
  await changeOnDisk('theirs');
  expect(toasts()).toEqual(['species/goat.json changed on disk.']);
  tell({ ...ibex, text: 'new', version: 'new' });
  await disk.save([]);
  expect(toasts()).toEqual(['2 files changed on disk.']);
  workspace.undo();
  expect([workspace.textOf(goat), workspace.textOf(ibex), dirtyFiles(workspace.packs)]).toEqual(['theirs', 'new', []]);
});

test('a change on disk in the middle of a run of typing, and on its line, outlasts the undo of that typing', async () => {
  await changeOnDisk(params(1, 1));
  type(params(2, 1), { merge: 'typing' });
  await changeOnDisk(params(1, 9));
  expect(toasts()).toEqual(['species/goat.json changed on disk. Your unsaved edits are merged in.']);
  type(params(23, 9), { merge: 'typing' });
  workspace.undo();
  workspace.undo();
  expect([workspace.textOf(goat), dirtyFiles(workspace.packs)]).toEqual([params(1, 9), []]);
});

test('an edit that the disk has overwritten since cannot be undone, and says so', async () => {
  type('mine');
  await disk.save();
  await changeOnDisk('theirs');
  travel({ workspace, messages }, 'undo');
  expect(workspace.textOf(goat)).toBe('theirs');
  expect(toasts().at(-1)).toBe('Cannot undo "Type": that part of species/goat.json has changed on disk since.');
});

test.each([
  ['mine', '[2, 2, 9]', '[2, 8, 9]'],
  ['theirs', '[2, 8, 9]', '[2, 2, 9]'],
])('keeping %s decides only where the two overlap, and undo gives the other choice', async (keep, chosen, other) => {
  await changeOnDisk('[1, 1, 1]');
  type('[2, 2, 1]');
  await changeOnDisk('[1, 8, 9]');
  disk.resolveConflict(workspace.getState().conflicts[0], keep);
  expect(workspace.textOf(goat)).toBe(chosen);
  workspace.undo();
  expect(workspace.textOf(goat)).toBe(other);
});

test('undoing the edit that overlaps ends a conflict', async () => {
  type('mine');
  await changeOnDisk('theirs');
  workspace.undo();
  await disk.save([]);
  expect([workspace.textOf(goat), workspace.getState().conflicts]).toEqual(['theirs', []]);
});

test('two changes that would make broken JSON together are a conflict', async () => {
  await changeOnDisk('{ "a": [1],\n\n"b": 1 }');
  type('{ "a": [1] /*,\n\n"b": 1 */ }');
  await changeOnDisk('{ "a": [1],\n\n"b" /* one */: 1 }');
  expect(workspace.getState().conflicts).toHaveLength(1);
});

test('closing a pack drops a redo that would move edits into it', () => {
  workspace.putPack({ key: 'mod', name: 'mod', enabled: true, files: {}, saved: {} });
  type('edited');
  workspace.transact('Move', [
    { ...goat, text: 'a' },
    { ...goat, pack: 'mod', text: 'patch' },
  ]);
  workspace.undo();
  workspace.removePack('mod');
  workspace.redo();
  expect(workspace.textOf(goat)).toBe('edited');
});

test('a change on disk to an edited file waits for a choice', async () => {
  type('mine');
  await changeOnDisk('theirs');
  expect(workspace.textOf(goat)).toBe('mine');
  disk.resolveConflict(workspace.getState().conflicts[0], 'mine');
  await disk.save();
  expect(written).toEqual([{ ...goat, text: 'mine', base: 'theirs' }]);
});

test('a failed write keeps the edit and says why', async () => {
  write = () => Promise.reject(new Error('The disk is full.'));
  type('mine');
  expect(await disk.save()).toBe(false);
  expect([dirtyFiles(workspace.packs), workspace.getState().saveError]).toEqual([[goat], 'The disk is full.']);
});
