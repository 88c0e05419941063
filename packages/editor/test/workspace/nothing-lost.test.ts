import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trials } from '../../../../test/support/trials.ts';
import { Messages } from '../../src/kit/messages.ts';
import { Disk } from '../../src/workspace/disk.ts';
import { Workspace } from '../../src/workspace/workspace.ts';

// Two files of values, some of which share a line. The model knows only values, and nothing of text or merging.
const PATHS = ['one.json', 'two.json'];
const KEYS = ['a', 'b', 'c', 'd'];
const print = ({ a, b, c, d }) => `{\n  "a": ${a}, "b": ${b},\n  "c": ${c},\n  // Last.\n  "d": ${d}\n}\n`;
const start = () => Object.fromEntries(PATHS.map((path) => [path, { a: 1, b: 2, c: 3, d: 4 }]));

const place = { path: fc.constantFrom(...PATHS), key: fc.constantFrom(...KEYS) };
const keep = fc.constantFrom('mine', 'theirs');
const action = fc.oneof(
  fc.record({ does: fc.constant('edit'), ...place }),
  fc.record({ does: fc.constant('change on disk'), ...place, keep }),
  fc.record({ does: fc.constant('change on disk, unheard, and save'), ...place, keep }),
  fc.record({ does: fc.constantFrom('undo', 'undo', 'redo', 'save') }),
);

async function open(onDisk) {
  const workspace = new Workspace();
  const disk = new Disk(workspace, new Messages());
  const stored = (path) => ({ pack: 'farm', path, text: print(onDisk[path]), version: print(onDisk[path]) });
  let listener;
  await disk.open({
    load: async () => ({ packs: [{ key: 'farm', name: 'farm', writable: true, files: PATHS.map(stored) }], words: [] }),
    watch: (given) => (listener = given),
    async save(changes) {
      const conflicts = changes
        .filter(({ path, base }) => base !== stored(path).version)
        .map(({ path }) => stored(path));
      if (conflicts.length > 0) return { conflicts, error: 'It changed on disk.' };
      for (const { path, text } of changes) onDisk[path] = JSON.parse(text.replace('// Last.', ''));
      return { versions: changes.map(({ text }) => text) };
    },
  });
  return { workspace, disk, tell: (path) => listener(stored(path)) };
}

async function play(actions) {
  const [onDisk, shown] = [start(), start()];
  const { workspace, disk, tell } = await open(onDisk);
  const steps = { undo: [], redo: [] };
  let fresh = 10;
  const take = (path, key, from, to) => {
    shown[path][key] = to;
    steps.undo.push({ path, key, from, to });
    steps.redo = [];
  };
  const save = async () => {
    await disk.save();
    expect(onDisk).toEqual(shown);
  };

  for (const { does, path, key, keep } of actions) {
    if (does === 'edit') {
      take(path, key, shown[path][key], fresh++);
      workspace.transact('Edit', [{ pack: 'farm', path, text: print(shown[path]) }]);
    } else if (does === 'save') await save();
    else if (does === 'undo' || does === 'redo') {
      const step = steps[does].pop();
      const applies = step !== undefined && shown[step.path][step.key] === step.to;
      if (applies) {
        shown[step.path][step.key] = step.from;
        steps[does === 'undo' ? 'redo' : 'undo'].push({ ...step, from: step.to, to: step.from });
      }
      expect(workspace[does]() !== undefined).toBe(step !== undefined && !applies);
    } else {
      const [mine, theirs] = [shown[path][key], fresh++];
      const overlaps = mine !== onDisk[path][key];
      onDisk[path][key] = theirs;
      if (does.endsWith('save')) await disk.save();
      tell(path);
      await disk.save([]);
      const { conflicts } = workspace.getState();
      expect(conflicts).toHaveLength(overlaps ? 1 : 0);
      if (overlaps) {
        disk.resolveConflict(conflicts[0], keep);
        take(path, key, ...(keep === 'mine' ? [theirs, mine] : [mine, theirs]));
      } else shown[path][key] = theirs;
    }
    for (const each of PATHS) expect(workspace.textOf({ pack: 'farm', path: each })).toBe(print(shown[each]));
  }
  await save();
}

test('through edits, changes on disk, undo, redo and saves, no value is lost unless the designer chose so', () =>
  fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 40, size: 'max' }), play), trials(150)));
