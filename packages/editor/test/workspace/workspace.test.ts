import { beforeEach, expect, test } from 'vitest';
import { Messages } from '../../src/kit/messages.ts';
import { Disk } from '../../src/workspace/disk.ts';
import { dirtyFiles } from '../../src/workspace/packs.ts';
import { Workspace } from '../../src/workspace/workspace.ts';

const goat = { pack: 'farm', path: 'species/goat.json' };
const ibex = { pack: 'farm', path: 'species/ibex.json' };
const type = (text, options) => workspace.transact('Type', [{ ...goat, text }], options);
let workspace, disk, written, tell, write;

/** A change on disk, and a wait for the workspace to have heard of it. */
async function changeOnDisk(text) {
  tell({ ...goat, text, version: text });
  await disk.save([]);
}

beforeEach(async () => {
  workspace = new Workspace();
  disk = new Disk(workspace, new Messages());
  written = [];
  write = async (changes) => {
    written.push(...changes);
    return { versions: changes.map(({ text }) => text) };
  };
  const files = [{ path: goat.path, text: 'a', version: 'a' }];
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

test('a change on disk is picked up', async () => {
  await changeOnDisk('theirs');
  expect([workspace.textOf(goat), dirtyFiles(workspace.packs)]).toEqual(['theirs', []]);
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
