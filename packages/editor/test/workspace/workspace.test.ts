import { beforeEach, expect, test } from 'vitest';
import { openWorkspace, resolveConflict, save } from '../../src/workspace/disk.ts';
import { redo, transact, undo } from '../../src/workspace/transactions.ts';
import { dirtyFiles, textOf, useWorkspace } from '../../src/workspace/workspace-store.ts';

const goat = { pack: 'farm', path: 'species/goat.json' };
const ibex = { pack: 'farm', path: 'species/ibex.json' };
const type = (text, options) => transact('Type', [{ ...goat, text }], options);
let disk, tell, write;

/** A change on disk, and a wait for the workspace to have heard of it. */
async function changeOnDisk(text) {
  tell({ ...goat, text, version: text });
  await save([]);
}

beforeEach(async () => {
  useWorkspace.setState(useWorkspace.getInitialState(), true);
  disk = [];
  write = async (changes) => {
    disk.push(...changes);
    return { versions: changes.map(({ text }) => text) };
  };
  const files = [{ path: goat.path, text: 'a', version: 'a' }];
  await openWorkspace({
    load: async () => ({ packs: [{ key: 'farm', name: 'farm', writable: true, files }], words: [] }),
    save: (changes) => write(changes),
    watch: (listener) => (tell = listener),
  });
});

test('a rename is undone and redone as one step, and undoing it leaves nothing to save', () => {
  transact('Rename', [
    { ...goat, text: null },
    { ...ibex, text: 'a' },
  ]);
  expect(dirtyFiles()).toEqual([goat, ibex]);
  undo();
  expect(dirtyFiles()).toEqual([]);
  redo();
  expect([textOf(goat), textOf(ibex)]).toEqual([undefined, 'a']);
});

test('a run of typing is one step', () => {
  for (const text of ['ab', 'abc']) type(text, { merge: 'typing' });
  undo();
  expect(textOf(goat)).toBe('a');
});

test('typing during a save stays unsaved, and the echo of the save is no conflict', async () => {
  write = async () => {
    type('abc');
    tell({ ...goat, text: 'ab', version: 'ab' });
    return { versions: ['ab'] };
  };
  type('ab');
  await save();
  await save([]);
  expect([textOf(goat), dirtyFiles(), useWorkspace.getState().conflicts]).toEqual(['abc', [goat], []]);
});

test('a change on disk is picked up', async () => {
  await changeOnDisk('theirs');
  expect([textOf(goat), dirtyFiles()]).toEqual(['theirs', []]);
});

test('a change on disk to an edited file waits for a choice', async () => {
  type('mine');
  await changeOnDisk('theirs');
  expect(textOf(goat)).toBe('mine');
  resolveConflict(useWorkspace.getState().conflicts[0], 'mine');
  await save();
  expect(disk).toEqual([{ ...goat, text: 'mine', base: 'theirs' }]);
});

test('a failed write keeps the edit and says why', async () => {
  write = () => Promise.reject(new Error('The disk is full.'));
  type('mine');
  expect(await save()).toBe(false);
  expect([dirtyFiles(), useWorkspace.getState().saveError]).toEqual([[goat], 'The disk is full.']);
});
