import { checkPacks, createWorld, defineWord, loadWorld } from '@ethogram/core';
import { describe, expect, it } from 'vitest';
import { contentOf, critter, diagnosticsOf, engines, pack, start } from '../../../../test/support/harness.ts';
import { checkScenarios, runScenario } from '@ethogram/tools/balance';

const watcher = { needs: { world: { hour: -1 } }, vars: { saw: 0 }, tick: 'saw = world.hour' };

describe.each(engines)("a need that names the world's formula, on the %s engine", (engine) => {
  it('reads the formula afresh each step, as the world', () => {
    const world = { params: { dawn: 5 }, formulas: { hour: 'time + dawn' } };
    const run = start(critter(watcher, world), { engine });
    run.world.step(2);
    expect(run.a.vars.saw).toBe(7);
    run.world.setParam('world', 'dawn', 10);
    run.world.step();
    expect(run.a.vars.saw).toBe(13);
  });

  it("lets the formula use the world's senses and a game's words", () => {
    const words = [defineWord({ name: 'offsetOfDay', description: '', returns: 'number', run: () => 3 })];
    const world = { senses: { all: {} }, formulas: { hour: 'count(all) + offsetOfDay()' } };
    const run = start(critter(watcher, world), { engine, words });
    run.world.step();
    expect(run.a.vars.saw).toBe(4);
  });

  it('faults the creature when the formula comes back round to itself', () => {
    const behavior = { ...watcher, formulas: { guess: 'world.hour' } };
    const world = { senses: { all: { of: 'brain' } }, formulas: { hour: 'sum(all, it.guess)' } };
    const run = start(critter(behavior, world), { engine });
    run.world.step();
    expect(run.a.fault).toMatchObject({ code: 'recursion', message: expect.stringContaining('"hour"') });
  });

  it('counts each read against the visits of the turn', () => {
    const behavior = { ...watcher, tick: 'saw = world.hour + world.hour + world.hour' };
    const run = start(critter(behavior, { formulas: { hour: '1' } }), { engine, limits: { visitsPerTurn: 2 } });
    run.world.step();
    expect(run.a.fault.message).toContain('visitsPerTurn');
  });

  it.each([
    ['gives another type', "'noon'"],
    ['takes arguments', { args: { zone: 'number' }, value: 'zone' }],
  ])('keeps the stand-in, with a warning, if the formula %s', (_, hour) => {
    const files = critter(watcher, { formulas: { hour } });
    expect(diagnosticsOf(files)).toMatchObject([
      { severity: 'warning', code: 'unfit-need', file: 'behaviors/brain.json' },
    ]);
    const run = start(files, { engine });
    run.world.step();
    expect(run.a.vars.saw).toBe(-1);
  });
});

const field = (values, more) => ({ id: 'here', space: { type: 'tiles', size: [3, 3], values }, ...more });

describe.each(engines)("a world's own tile values, on the %s engine", (engine) => {
  it('are read and written by its tick, within their range, and are saved', () => {
    const world = field(
      { mud: { initial: 1, max: 3 } },
      { vars: { seen: 0 }, tick: ['tile(1, 2).mud += 1', 'seen += tile(1, 2).mud'] },
    );
    const content = contentOf({ 'worlds/here.json': world });
    const first = createWorld(content, 'here', { engine });
    first.step(2);
    const loaded = loadWorld(content, first.save(), { engine }).world;
    loaded.step();
    expect([loaded.tile([1, 2]).values.mud, loaded.tile([2, 1]).values.mud, loaded.vars.seen]).toEqual([
      3,
      1,
      2 + 3 + 3,
    ]);
  });

  it('can start from one another, plain values first', () => {
    const world = field({ wet: '=tile().rain * 2', rain: 4 }, { vars: { first: '=tile(0, 0).rain' } });
    const running = createWorld(contentOf({ 'worlds/here.json': world }), 'here', { engine });
    expect([running.tile([2, 2]).values.wet, running.vars.first]).toEqual([8, 4]);
  });
});

it('tells a world of a tile value that it lacks, without asking for "needs"', () => {
  const { diagnostics } = checkPacks([pack({ 'worlds/here.json': field({ mud: 0 }, { tick: 'tile(1, 1).mdu = 1' }) })]);
  expect(diagnostics.map(({ message }) => message)).toEqual(['The world has no tile value "mdu". Did you mean "mud"?']);
});

it("lets a scenario's holds read them, for the world and for a creature that does not list them", () => {
  const expectations = [
    { holds: 'tile(1, 1).mud == 2', at: 2 },
    { who: 'a', holds: 'tile().mud == 2', at: 2 },
  ];
  const world = field(
    { mud: 0 },
    { tick: 'tile(1, 1).mud += 1', spawn: [{ species: 'critter', name: 'a', at: [1, 1] }] },
  );
  const scenario = { id: 'rain', world: 'here', for: 2, expect: expectations };
  const content = contentOf(critter({}, world, { 'scenarios/rain.json': scenario }));
  expect(checkScenarios(content)).toEqual([]);
  expect(runScenario(content, 'test:rain').passed).toBe(true);
});
