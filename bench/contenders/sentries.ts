// Decisions with parallel regions, `after` and events, as content and by hand.
import { createWorld } from '@ethogram/core';
import { contentOf, packOf } from '../packs.ts';
import { seeded } from '../work.ts';

export interface Watch {
  step(this: void): void;
  /** The sums of fatigue, of noise heard and of alarms. */
  totals(): number[];
}

const params = { tireRate: 0.004, restRate: 0.012, restAbove: 0.8, noiseRate: 0.003, alarmAbove: 1 };
const REST_STEPS = 50;
const ALERT_STEPS = 30;

const share = { initial: 0, min: 0, max: 1 };
const sentry = {
  id: 'sentry',
  type: 'parallel',
  params,
  vars: { fatigue: share, noise: 0, alarms: 0 },
  states: {
    legs: {
      initial: 'walking',
      states: {
        walking: { tick: ['fatigue += tireRate * dt', { guard: 'fatigue > restAbove', target: 'resting' }] },
        resting: {
          tick: 'fatigue -= restRate * dt',
          after: { [`${REST_STEPS}s`]: 'walking' },
          on: { alarm: 'walking' },
        },
      },
    },
    ears: {
      initial: 'calm',
      states: {
        calm: {
          tick: ['noise += noiseRate * dt', { guard: 'noise > alarmAbove', actions: "send(self, 'alarm')" }],
          on: { alarm: 'alert' },
        },
        alert: { entry: ['noise = 0', 'alarms += 1'], after: { [`${ALERT_STEPS}s`]: 'calm' } },
      },
    },
  },
};

function newSentries(count: number) {
  const random = seeded(1);
  return Array.from({ length: count }, () => ({ fatigue: 0.8 * random(), noise: random() }));
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, each) => total + each, 0);

export function ethogramSentries(count: number): Watch {
  const pack = packOf({
    'behaviors/sentry.json': sentry,
    'species/guard.json': { id: 'guard', behavior: 'sentry' },
    'worlds/yard.json': { id: 'yard', step: '1s' },
  });
  const world = createWorld(contentOf([pack]), 'yard');
  for (const vars of newSentries(count)) world.spawn({ species: 'guard', vars });
  return {
    step: () => world.step(),
    totals: () =>
      ['fatigue', 'noise', 'alarms'].map((name) => sum(world.creatures().map(({ vars }) => vars[name] as number))),
  };
}

/** A state with a delay is the step on which that ends, or 0. An event is a flag. */
export function sentriesByHand(count: number): Watch {
  const { tireRate, restRate, restAbove, noiseRate, alarmAbove } = params;
  const start = newSentries(count);
  const fatigues = Float64Array.from(start, ({ fatigue }) => fatigue);
  const noises = Float64Array.from(start, ({ noise }) => noise);
  const alarms = new Float64Array(count);
  const restsUntil = new Int32Array(count);
  const alertUntil = new Int32Array(count);
  const alarmed = new Uint8Array(count);
  let ticks = 0;

  function step(): void {
    const tick = ++ticks;
    for (let i = 0; i < count; i++) {
      let rests = restsUntil[i]!;
      let alert = alertUntil[i]!;
      if (alarmed[i] === 1) {
        alarmed[i] = restsUntil[i] = rests = noises[i] = 0;
        alertUntil[i] = alert = tick + ALERT_STEPS;
        alarms[i]!++;
      }
      if (rests === tick) restsUntil[i] = rests = 0;
      if (alert === tick) alertUntil[i] = alert = 0;
      if (rests === 0) {
        const fatigue = fatigues[i]! + tireRate;
        fatigues[i] = fatigue > 1 ? 1 : fatigue;
        if (fatigue > restAbove) restsUntil[i] = tick + REST_STEPS;
      } else {
        const fatigue = fatigues[i]! - restRate;
        fatigues[i] = fatigue < 0 ? 0 : fatigue;
      }
      if (alert === 0 && (noises[i]! += noiseRate) > alarmAbove) alarmed[i] = 1;
    }
  }
  return { step, totals: () => [fatigues, noises, alarms].map(sum) };
}
