// The decisions that every contender makes, as Ethogram content.
import { createWorld, type PackFiles, type World } from '@ethogram/core';
import { contentOf, packOf } from '../packs.ts';
import { seeded } from '../work.ts';

export interface Grazing {
  /** With it, the three states stand inside `awake`, beside `asleep`. */
  nested: boolean;
  /** Multiplies the rates. At 1, a creature changes state about once in 90 steps. */
  pace: number;
  count: number;
}

export interface Grazer {
  hunger: number;
  fatigue: number;
  meals: number;
}

export interface Herd {
  step(this: void): void;
  grazers(): Grazer[];
}

export const paramsAt = (pace: number) => ({
  hungerRate: 0.002 * pace,
  grazeRate: 0.005 * pace,
  grazeAbove: 0.5,
  restBelow: 0.2,
  drinkTime: 20 / pace,
  tireRate: 0.001 * pace,
  sleepRate: 0.004 * pace,
  sleepAbove: 0.9,
  wakeBelow: 0.1,
});

export function newGrazers(count: number): Grazer[] {
  const random = seeded(1);
  return Array.from({ length: count }, () => ({ hunger: 0.2 + 0.32 * random(), fatigue: random() * 0.92, meals: 0 }));
}

export function grazerBehavior({ nested, pace }: Omit<Grazing, 'count'>): object {
  const awake = {
    initial: 'resting',
    states: {
      resting: { tick: { guard: 'hunger > grazeAbove', target: 'grazing' } },
      grazing: {
        entry: 'meals += 1',
        tick: ['hunger -= grazeRate * dt', { guard: 'hunger < restBelow', target: 'drinking' }],
      },
      drinking: { tick: { guard: 'stateTime >= drinkTime', target: 'resting' } },
    },
  };
  const day = {
    initial: 'awake',
    states: {
      awake: { tick: ['fatigue += tireRate * dt', { guard: 'fatigue > sleepAbove', target: 'asleep' }], ...awake },
      asleep: { tick: ['fatigue -= sleepRate * dt', { guard: 'fatigue < wakeBelow', target: 'awake' }] },
    },
  };
  const share = { initial: 0, min: 0, max: 1 };
  return {
    params: paramsAt(pace),
    vars: { hunger: share, fatigue: share, meals: 0 },
    tick: 'hunger += hungerRate * dt',
    ...(nested ? day : awake),
  };
}

export const grazerPack = (grazing: Grazing): PackFiles =>
  packOf({
    'behaviors/grazer.json': { id: 'grazer', ...grazerBehavior(grazing) },
    'species/goat.json': { id: 'goat', behavior: 'grazer' },
    'worlds/field.json': { id: 'field', step: '1s' },
  });

export const emptyField = (grazing: Grazing): World => createWorld(contentOf([grazerPack(grazing)]), 'field');

export function grazerWorld(grazing: Grazing, world = emptyField(grazing)): World {
  for (const grazer of newGrazers(grazing.count)) world.spawn({ species: 'goat', vars: { ...grazer } });
  return world;
}

export function ethogramGrazers(grazing: Grazing): Herd {
  const world = grazerWorld(grazing);
  return { step: () => world.step(), grazers: () => world.creatures().map(({ vars }) => vars as unknown as Grazer) };
}
