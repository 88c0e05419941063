import { newGrazers, paramsAt, type Grazing, type Herd } from './grazers.ts';

const RESTING = 0;
const GRAZING = 1;
const DRINKING = 2;
const ASLEEP = 3;

/** One loop and a `switch` over typed arrays. It clamps only on the side that a value can leave by. */
export function grazersByHand({ nested, pace, count }: Grazing): Herd {
  const { hungerRate, grazeRate, grazeAbove, restBelow, drinkTime, tireRate, sleepRate, sleepAbove, wakeBelow } =
    paramsAt(pace);
  const start = newGrazers(count);
  const hungers = Float64Array.from(start, ({ hunger }) => hunger);
  const fatigues = Float64Array.from(start, ({ fatigue }) => fatigue);
  const meals = new Float64Array(count);
  const states = new Uint8Array(count);
  const entered = new Int32Array(count);
  let ticks = 0;

  function step(): void {
    const tick = ++ticks;
    for (let i = 0; i < count; i++) {
      let hunger = hungers[i]! + hungerRate;
      if (hunger > 1) hunger = 1;
      hungers[i] = hunger;
      const state = states[i];
      if (nested) {
        if (state === ASLEEP) {
          const fatigue = fatigues[i]! - sleepRate;
          fatigues[i] = fatigue < 0 ? 0 : fatigue;
          if (fatigue < wakeBelow) states[i] = RESTING;
          continue;
        }
        const fatigue = fatigues[i]! + tireRate;
        fatigues[i] = fatigue > 1 ? 1 : fatigue;
        if (fatigue > sleepAbove) {
          states[i] = ASLEEP;
          continue;
        }
      }
      switch (state) {
        case RESTING:
          if (hunger > grazeAbove) {
            states[i] = GRAZING;
            meals[i]!++;
          }
          break;
        case GRAZING:
          hunger -= grazeRate;
          hungers[i] = hunger < 0 ? 0 : hunger;
          if (hunger < restBelow) {
            states[i] = DRINKING;
            entered[i] = tick;
          }
          break;
        default:
          if (tick - entered[i]! >= drinkTime) states[i] = RESTING;
      }
    }
  }
  return {
    step,
    grazers: () => start.map((_, i) => ({ hunger: hungers[i]!, fatigue: fatigues[i]!, meals: meals[i]! })),
  };
}
