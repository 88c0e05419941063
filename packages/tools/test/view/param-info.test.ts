import { balanceOffers, planSweep, planTuning } from '@ethogram/tools/balance';
import { paramInfo } from '@ethogram/tools/view';
import { describe, expect, test } from 'vitest';
import { contentOf, critter, start } from '../../../../test/support/harness.ts';

const byName = (params) => Object.fromEntries(params.map((param) => [param.name, param]));
const keysOf = ({ places }) => places.map(({ key }) => key);

const herd = critter(
  { params: { pace: { default: 1, min: 0, max: 9 } } },
  {
    spawn: [
      { species: 'critter', traits: ['lazy'] },
      { species: 'cub', traits: ['lazy'] },
      { species: 'cub', traits: ['quick'] },
    ],
  },
  {
    'species/cub.json': { id: 'cub', behavior: 'brain' },
    'traits/lazy.json': { id: 'lazy', params: { pace: 0 } },
    'traits/quick.json': { id: 'quick', params: { pace: { $times: 2 } }, declares: { params: { dash: 3 } } },
  },
);

describe('places', () => {
  test('a species is told what outranks it, and is offered that place', () => {
    const [pace] = paramInfo(start(herd).world, 'test:critter');
    expect(pace.place).toMatchObject({ whom: 'critter', reaches: [], outranked: [{ name: 'lazy' }] });
    expect(pace.places[0]).toMatchObject({ whom: 'all lazy', value: 0, reaches: ['critter', 'cub'] });
  });

  test('an operator lets an edit through, but no override can stand in for that edit', () => {
    const { pace } = byName(paramInfo(start(herd).world, 3));
    expect(pace.value).toBe(2);
    const species = pace.places.find(({ kind }) => kind === 'species');
    expect(species).toMatchObject({ value: 1, decides: true, targets: undefined });
  });

  test('a place is not offered where a setting would be an error', () => {
    const { dash } = byName(paramInfo(start(herd).world, 3));
    expect(keysOf(dash)).toEqual(['spawn/2', 'trait/test:quick', 'declares/test:quick']);
    expect(dash.place.path).toEqual(['declares', 'params', 'dash']);
  });

  test('a null cuts a species off from its parent', () => {
    const more = {
      'species/critter.json': { id: 'critter', behavior: 'brain', params: { pace: 5 } },
      'species/cub.json': { id: 'cub', extends: 'critter', params: { pace: null } },
    };
    const [pace] = paramInfo(start(critter({ params: { pace: 1 } }, {}, more)).world, 'test:cub');
    expect([pace.value, keysOf(pace)]).toEqual([1, ['species/test:cub', 'behavior/test:brain']]);
  });

  test('no file outranks a value that the game gave at a spawn', () => {
    const { world } = start(herd);
    const [pace] = paramInfo(world, world.spawn({ species: 'cub', params: { pace: 4 } }).id);
    expect(pace).toMatchObject({ value: 4, given: true, place: { decides: false } });
  });
});

test('the last override is in force', () => {
  const { world } = start(herd);
  world.setParam('critter', 'pace', 5);
  world.setParam('lazy', 'pace', 6);
  expect(paramInfo(world, 1)[0]).toMatchObject({ value: 6, written: 0, override: { label: 'all lazy' } });
});

describe('what content does with a parameter', () => {
  const files = (many) =>
    critter(
      {
        params: { born: 1, both: 1, drawn: 1, idle: 1, stepped: { default: 2, step: 1 } },
        formulas: { twice: 'born * 2' },
        vars: { size: '=twice + both + drawn' },
        tick: 'size += both',
      },
      {
        params: { many, density: 0.5 },
        spawn: [
          { species: 'critter', count: '=randomInt(1, many)' },
          { species: 'critter', count: '=density * 4' },
        ],
      },
      { 'species/critter.json': { id: 'critter', behavior: 'brain', look: { size: 'drawn' } } },
    );
  const named = (world, flag) =>
    [...paramInfo(world), ...paramInfo(world, 1)].filter((param) => param[flag]).map(({ name }) => name);

  test('it needs a restart if only a count or a starting value reads it', () => {
    expect(named(start(files(2)).world, 'atStart')).toEqual(['many', 'density', 'born']);
  });

  test('it is whole if it is a count itself, or moves in steps of 1', () => {
    expect(named(start(files(2)).world, 'whole')).toEqual(['many', 'stepped']);
  });

  test('after an edit, it tells what the world began with', () => {
    const { world } = start(files(2));
    const began = world.content;
    world.reload(contentOf(files(3)));
    expect(paramInfo(world, undefined, { began }).map((param) => param.began)).toEqual([2, undefined]);
  });
});

describe('balancing', () => {
  const content = contentOf(herd);
  const asked = (...vary) => ({ world: 'here', length: 1, goals: ['steps > 0'], vary });

  test('a tuning that would reach nobody names what to vary, and one that reaches some warns', () => {
    expect(() => planTuning(content, asked('critter.pace'))).toThrow('Vary lazy.pace');
    expect(planTuning(content, asked('cub.pace')).warnings).toEqual([expect.stringContaining('only some')]);
    expect(planTuning(content, asked('lazy.pace'))).toMatchObject({ warnings: [], factors: [{ present: 0 }] });
  });

  test('a sweep warns that the files would not give its runs', () => {
    expect(planSweep(content, asked('critter.pace')).warnings).toEqual([expect.stringContaining('lazy sets its own')]);
  });

  test('a form is offered what outranks a species', () => {
    const { params } = balanceOffers(content, 'here');
    expect(params.find(({ label }) => label === 'cub.pace').rivals).toEqual(['lazy.pace']);
  });

  test('a comma is never taken for a mark of thousands', () => {
    expect(() => planSweep(content, asked('cub.pace=1,000'))).toThrow('cannot mark thousands');
    expect(() => planSweep(content, asked('cub.pace=1,000..5,000:500'))).toThrow('cannot mark thousands');
    expect(() => planSweep(content, asked('cub.pace=005,6'))).not.toThrow();
    for (const goal of ['steps >= 1,000', 'steps between 1,000 and 2000', 'steps > 0,5 in every run'])
      expect(() => planTuning(content, { ...asked('cub.pace'), goals: [goal] })).toThrow('with a decimal point');
  });
});
