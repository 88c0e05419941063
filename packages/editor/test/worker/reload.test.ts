import { applyChanges, renameDefinition, renameState } from '@ethogram/tools/authoring';
import { Timeline } from '@ethogram/tools/debug';
import { describe, expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { service } from '../../src/features/debug/worker.ts';
import { createControls } from '../../src/worker/controls.ts';
import { WorldHost } from '../../src/worker/host.ts';

const brain = {
  vars: { naps: 0, kin: { type: 'species', initial: 'critter' } },
  initial: 'awake',
  states: {
    awake: { after: { '1s': 'asleep' } },
    asleep: { entry: 'naps += 1', after: { '1h': 'awake' } },
    away: { initial: 'far', states: { far: {} } },
  },
};
const spawn = [{ species: 'critter', name: 'a', traits: ['shy'] }];
const files = critter(brain, { spawn }, { 'traits/shy.json': { id: 'shy' } });

function running() {
  const host = new WorldHost();
  const controls = createControls(host);
  const debug = service(host);
  controls.check([pack(files)], []);
  controls.step(3);
  return { host, controls, debug };
}

describe.each([true, false])('with former names written: %s', (remember) => {
  test.each([
    [
      'species',
      (content) => renameDefinition(content, 'species', 'critter', 'beast', { remember }),
      { species: 'test:beast', vars: { naps: 1, kin: 'test:beast' } },
    ],
    ['trait', (content) => renameDefinition(content, 'trait', 'shy', 'coy', { remember }), { traits: ['test:coy'] }],
    ['state', (content) => renameState(content, 'brain', 'asleep', 'dozing', { remember }), { states: ['dozing'] }],
    [
      'nested state',
      (content) => renameState(content, 'brain', 'asleep', 'away.asleep', { remember }),
      { states: ['away.asleep'] },
    ],
  ])('the world follows the rename of a %s, its undo and its redo, and replays', (_, rename, renamed) => {
    const { host, controls, debug } = running();
    const original = { packs: host.packs, a: host.world.get('a').toJSON() };
    const edited = { packs: applyChanges(host.packs, rename(host.content)), a: { ...original.a, ...renamed } };
    for (const { packs, a } of [edited, original, edited]) {
      controls.check(packs, []);
      controls.step();
      expect(host.world.get('a').toJSON()).toEqual(a);
    }
    const recording = JSON.stringify(debug.recording());
    expect(Timeline.open(recording).seek(6).hash()).toBe(host.world.hash());
  });
});

test('a species that gives way to a different one is no rename, and the change names who is lost', () => {
  const { host, controls } = running();
  const { 'species/critter.json': _, ...rest } = critter({}, { spawn: [] });
  const other = { 'species/rock.json': { id: 'rock', behavior: 'brain', tags: ['stone'] } };
  const { changes } = controls.check([pack({ ...rest, ...other })], []);
  expect(host.world.creatures()).toEqual([]);
  expect(changes.map(({ message }) => message)).toEqual([expect.stringMatching(/left out\. This affects a\.$/)]);
});
