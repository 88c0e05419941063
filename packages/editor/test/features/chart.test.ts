import { checkPacks, createWorld } from '@ethogram/core';
import { applyChanges, valueAt } from '@ethogram/tools/authoring';
import { describe, expect, test } from 'vitest';
import { openChart, planEdit } from '../../src/features/chart/plan-edit.ts';
import { rulePath } from '../../src/features/chart/source-paths.ts';

const GRAZER = `{
  "id": "grazer",
  "params": { "grazeAbove": 0.5 },
  "vars": { "hunger": 0, "frights": 0 },
  "on": { "threat": ".fleeing" },
  "initial": "resting",
  "states": {
    // Most of the day.
    "resting": {
      "tick": [
        // Hunger comes first.
        { "id": "graze", "guard": "hunger > grazeAbove", "target": "grazing" },
        { "id": "bolt", "guard": "frights > 3", "target": "fleeing" },
        "hunger += 0.1"
      ]
    },
    "grazing": { "tick": ["hunger -= 0.2", { "guard": "hunger < 0.1", "target": "resting" }] },
    "fleeing": { "entry": "frights += 1", "after": { "3s": "resting" } }
  }
}
`;
const FILE = 'behaviors/grazer.json';
const KID = 'behaviors/kid.json';
const tickOf = (state, index) => ['states', state, 'tick', index];

/** A pack with the grazer, a child of it and a world, and ways to edit it as the chart does. */
function farm(files = {}, ...mods) {
  const own = {
    'pack.json': '{ "format": 1, "id": "farm", "version": "1.0.0" }',
    [FILE]: GRAZER,
    [KID]: '{ "id": "kid", "extends": "grazer" }',
    'species/goat.json': '{ "id": "goat", "behavior": "grazer" }',
    'worlds/field.json':
      '{ "id": "field", "step": "1s", "space": { "type": "none" }, "spawn": [{ "species": "goat" }] }',
    ...files,
  };
  let packs = [{ name: 'farm', files: own }, ...mods].map((pack) => ({
    ...pack,
    key: pack.name,
    enabled: true,
    saved: {},
  }));
  let { content } = checkPacks(packs);
  const open = (id = 'grazer') => openChart(content, `farm:${id}`);
  return {
    open,
    plan: (edit) => planEdit({ content, packs }, 'farm:grazer', edit),
    edit(edit, id = 'grazer') {
      const { changes, pick } = planEdit({ content, packs }, `farm:${id}`, edit);
      packs = applyChanges(packs, changes);
      content = checkPacks(packs).content;
      return pick;
    },
    text: (path = FILE, pack = 0) => packs[pack].files[path],
    json: (path = FILE, pack = 0) => valueAt(packs[pack].files[path], []),
    world: () => createWorld(content, 'field'),
    routes(id) {
      const { states, transitions } = open(id).chart;
      return transitions
        .map(({ source, targets }) => `${states[source].path}>${targets.map((i) => states[i].path).join()}`)
        .sort();
    },
  };
}

describe('rules', () => {
  test('a new guard changes nothing else in the file', () => {
    const { edit, text } = farm();
    edit({ do: 'write', at: [...tickOf('resting', 0), 'guard'], value: 'hunger > 0.9' });
    expect(text()).toBe(GRAZER.replace('hunger > grazeAbove', 'hunger > 0.9'));
  });

  test('a wrong guard is refused with the remedy', () => {
    const { edit, text } = farm();
    expect(() => edit({ do: 'write', at: [...tickOf('resting', 0), 'guard'], value: 'hungr > 1' })).toThrow(/"hunger"/);
    expect(text()).toBe(GRAZER);
  });

  test('a bare target is written out when it gets a guard', () => {
    const { edit, text } = farm();
    edit({ do: 'write', at: ['on', 'threat', 'guard'], value: 'frights < 9' });
    expect(text()).toBe(GRAZER.replace('".fleeing"', '{ "guard": "frights < 9", "target": ".fleeing" }'));
  });

  test('a rule moves with its comment, and stays selected', () => {
    const { edit, text, open } = farm();
    const pick = edit({ do: 'move-item', item: tickOf('resting', 0), by: 1, follow: true });
    expect(text()).toMatch(/"bolt".*\n +\/\/ Hunger comes first.\n.*"graze"/);
    expect(open().chart.transitions.find(({ key }) => key === pick.name).guard.text).toBe('hunger > grazeAbove');
  });

  test('a drawn transition waits for its guard, and then fires', () => {
    const { edit, world } = farm();
    edit({ do: 'connect', source: 'resting', target: 'fleeing' });
    const stateAfterAStep = (run = world()) => (run.step(), run.creatures()[0].states);
    expect(stateAfterAStep()).toEqual(['resting']);
    edit({ do: 'write', at: [...tickOf('resting', 2), 'guard'], value: 'frights == 0' });
    expect(stateAfterAStep()).toEqual(['fleeing']);
  });

  test('a transition goes from a rule to an event to a delay, leaving nothing behind', () => {
    const { edit, json } = farm();
    edit({ do: 'connect', source: 'fleeing', target: 'grazing' });
    edit({ do: 'set-trigger', rule: tickOf('fleeing', 0), source: 'fleeing', trigger: 'on', label: 'calm' });
    expect(json().states.fleeing.on).toEqual({ calm: [{ target: 'grazing' }] });
    edit({
      do: 'set-trigger',
      rule: ['states', 'fleeing', 'on', 'calm', 0],
      source: 'fleeing',
      trigger: 'after',
      label: '1s',
    });
    expect(json().states.fleeing).toEqual({
      entry: 'frights += 1',
      after: { '3s': 'resting', '1s': [{ target: 'grazing' }] },
    });
  });

  test('a lone action becomes a list, and the last takes its key along', () => {
    const { edit, json } = farm();
    const list = ['states', 'fleeing', 'entry'];
    edit({ do: 'add-item', list, item: 'hunger = 0' });
    expect(json().states.fleeing.entry).toEqual(['frights += 1', 'hunger = 0']);
    edit({ do: 'remove-item', item: [...list, 0] });
    edit({ do: 'remove-item', item: [...list, 0] });
    expect(json().states.fleeing).toEqual({ after: { '3s': 'resting' } });
  });

  test('a nested rule carries the guards round it, and is found where it is written', () => {
    const nested =
      '{ "guard": "frights > 0", "actions": [{ "first": [{ "guard": "hunger < 0.1", "target": "resting" }] }] }';
    const { open } = farm({ [FILE]: GRAZER.replace('{ "guard": "hunger < 0.1", "target": "resting" }', nested) });
    const { chart, source } = open();
    const transition = chart.transitions.find(({ guard }) => guard?.text === 'hunger < 0.1');
    expect(transition.within.map(({ text }) => text)).toEqual(['frights > 0']);
    expect(rulePath(chart, source, transition)).toEqual([...tickOf('grazing', 1), 'actions', 0, 'first', 0]);
  });
});

describe('states', () => {
  test('the first child of a state is its initial one, and deleting it restores the file', () => {
    const { edit, json, text } = farm();
    edit({ do: 'add-state', parent: 'resting', name: 'dozing' });
    expect(json().states.resting).toMatchObject({ initial: 'dozing', states: { dozing: {} } });
    edit({ do: 'delete-state', state: 'resting.dozing' });
    expect(text()).toBe(GRAZER);
  });

  test.for(['', 'a.b', '#a', '<b>', 'resting'])('the name "%s" is refused', (name) => {
    expect(() => farm().edit({ do: 'add-state', parent: '', name })).toThrow(/name|already/);
  });

  test.for(['__proto__', 'constructor', 'states', 'on'])('the name "%s" is like any other', (name) => {
    const { edit, routes, text } = farm();
    edit({ do: 'add-state', parent: '', name });
    edit({ do: 'connect', source: name, target: 'resting' });
    expect(routes()).toContain(`${name}>resting`);
    edit({ do: 'delete-state', state: name });
    expect(text()).toBe(GRAZER);
  });

  test('targets follow a state that is renamed and nested, and can reach into and out of it', () => {
    const { edit, routes, text } = farm();
    edit({ do: 'add-state', parent: '', name: 'calm' });
    edit({ do: 'move-state', state: 'resting', parent: 'calm', name: 'lying' });
    edit({ do: 'connect', source: 'calm.lying', target: 'calm' });
    expect(routes()).toEqual([
      '>fleeing',
      'calm.lying>calm',
      'calm.lying>fleeing',
      'calm.lying>grazing',
      'fleeing>calm.lying',
      'grazing>calm.lying',
    ]);
    expect(text()).toContain('// Most of the day.');
  });

  test('a deleted state takes the transitions into it, and another becomes initial', () => {
    const { edit, routes, json } = farm();
    edit({ do: 'delete-state', state: 'resting' });
    expect(routes()).toEqual(['>fleeing']);
    expect(json().initial).toBe('grazing');
    expect(json().states).toEqual({ grazing: { tick: ['hunger -= 0.2'] }, fleeing: { entry: 'frights += 1' } });
  });

  test('a renamed state can be deleted', () => {
    const { edit, json } = farm();
    edit({ do: 'move-state', state: 'grazing', parent: '', name: 'eating' });
    edit({ do: 'delete-state', state: 'eating' });
    expect(json().renames).toBeUndefined();
  });

  test('a state that another file needs is not deleted', () => {
    const { plan } = farm({ [KID]: '{ "id": "kid", "extends": "grazer", "initial": "grazing" }' });
    expect(plan({ do: 'delete-state', state: 'grazing' })).toMatchObject({
      changes: [],
      isRefused: true,
      fallout: [{ pack: 'farm', file: KID, line: 1 }],
    });
  });

  test('a parallel state has no initial, and gets one back', () => {
    const { edit, json } = farm();
    for (const name of ['ears', 'eyes']) edit({ do: 'add-state', parent: 'resting', name });
    edit({ do: 'set-kind', state: 'resting', kind: 'parallel' });
    expect(json().states.resting).toEqual(expect.not.objectContaining({ initial: 'ears' }));
    edit({ do: 'set-kind', state: 'resting', kind: 'ordinary' });
    expect(json().states.resting.initial).toBe('ears');
  });
});

describe('inheritance', () => {
  test('an inherited guard is overridden by its id, and the override goes when it is put back', () => {
    const { edit, json, text } = farm();
    const at = [...tickOf('resting', 0), 'guard'];
    edit({ do: 'write', at, value: 'hunger > 0.7' }, 'kid');
    edit({ do: 'write', at, value: 'hunger > 0.8' }, 'kid');
    expect(json(KID).states).toEqual({ resting: { tick: { $change: { graze: { guard: 'hunger > 0.8' } } } } });
    edit({ do: 'write', at, value: 'hunger > grazeAbove' }, 'kid');
    expect(json(KID)).toEqual({ id: 'kid', extends: 'grazer' });
    expect(text()).toBe(GRAZER);
  });

  test('a child adds to, reorders and retriggers inherited rules without touching its parent', () => {
    const { edit, open, text } = farm();
    edit({ do: 'add-item', list: ['states', 'resting', 'tick'], item: 'frights = 0' }, 'kid');
    edit({ do: 'move-item', item: tickOf('resting', 1), by: -1 }, 'kid');
    edit({ do: 'set-trigger', rule: ['on', 'threat'], source: '', trigger: 'on', label: 'noise' }, 'kid');
    const { source } = open('kid');
    expect(source.states.resting.tick.map((item) => item.id ?? item)).toEqual([
      'bolt',
      'graze',
      'hunger += 0.1',
      'frights = 0',
    ]);
    expect(Object.keys(source.on)).toEqual(['noise']);
    expect(text()).toBe(GRAZER);
  });

  test('a child deletes an inherited state for itself alone, and can have a new one of that name', () => {
    const { edit, routes, open, text } = farm();
    expect(open('kid').inheritedFrom).toEqual([undefined, 'farm:grazer', 'farm:grazer', 'farm:grazer']);
    edit({ do: 'delete-state', state: 'fleeing' }, 'kid');
    expect(routes('kid')).toEqual(['grazing>resting', 'resting>grazing']);
    edit({ do: 'add-state', parent: '', name: 'fleeing' }, 'kid');
    expect(open('kid').source.states.fleeing).toEqual({});
    expect(text()).toBe(GRAZER);
  });

  test('under a mod, the base is edited unless the edit needs what the mod adds', () => {
    const files = {
      'pack.json': '{ "format": 1, "id": "winter", "version": "1.0.0", "requires": { "farm": "*" } }',
      [FILE]: '{ "patches": "farm:grazer", "states": { "huddling": {} } }',
    };
    const { edit, text, routes } = farm({}, { name: 'winter', files });
    edit({ do: 'write', at: [...tickOf('resting', 1), 'guard'], value: 'frights > 4' });
    edit({ do: 'connect', source: 'grazing', target: 'huddling' });
    expect(text()).toBe(GRAZER.replace('frights > 3', 'frights > 4'));
    expect(routes()).toContain('grazing>huddling');
  });
});
