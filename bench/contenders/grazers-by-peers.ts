import { BehaviourTree, State as Status } from 'mistreevous';
import { assign, createActor, createMachine } from 'xstate';
import { State, StateMachine } from 'yuka';
import { newGrazers, paramsAt, type Grazer, type Grazing, type Herd } from './grazers.ts';

const held = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

/** Bare state machines in a loop, with no entity manager, and states that all creatures share. */
export function yukaGrazers({ nested, pace, count }: Grazing): Herd {
  const p = paramsAt(pace);
  class Goat {
    hunger: number;
    fatigue: number;
    meals = 0;
    drunk = 0;
    readonly inner = new StateMachine<Goat>(this);
    readonly outer = nested ? new StateMachine<Goat>(this) : this.inner;
    constructor({ hunger, fatigue }: Grazer) {
      this.hunger = hunger;
      this.fatigue = fatigue;
    }
  }
  const state = (execute: (goat: Goat) => void, enter: (goat: Goat) => void = () => {}) =>
    Object.assign(new State<Goat>(), { execute, enter });
  const resting = state((goat) => {
    if (goat.hunger > p.grazeAbove) goat.inner.changeTo('grazing');
  });
  const grazing = state(
    (goat) => {
      if ((goat.hunger = held(goat.hunger - p.grazeRate)) < p.restBelow) goat.inner.changeTo('drinking');
    },
    (goat) => goat.meals++,
  );
  const drinking = state(
    (goat) => {
      if (++goat.drunk >= p.drinkTime) goat.inner.changeTo('resting');
    },
    (goat) => (goat.drunk = 0),
  );
  const awake = state(
    (goat) => {
      if ((goat.fatigue = held(goat.fatigue + p.tireRate)) > p.sleepAbove) goat.outer.changeTo('asleep');
      else goat.inner.update();
    },
    (goat) => goat.inner.changeTo('resting'),
  );
  const asleep = state((goat) => {
    if ((goat.fatigue = held(goat.fatigue - p.sleepRate)) < p.wakeBelow) goat.outer.changeTo('awake');
  });
  const goats = newGrazers(count).map((grazer) => new Goat(grazer));
  for (const { inner, outer } of goats) {
    inner.add('resting', resting).add('grazing', grazing).add('drinking', drinking).changeTo('resting');
    if (nested) outer.add('awake', awake).add('asleep', asleep).changeTo('awake');
  }
  return {
    step() {
      for (let i = 0; i < goats.length; i++) {
        const goat = goats[i]!;
        goat.hunger = held(goat.hunger + p.hungerRate);
        goat.outer.update();
      }
    },
    grazers: () => goats,
  };
}

/** An actor each. A tick is one transition with one `assign`, whose guards look at the values that it will write. */
export function xstateGrazers({ nested, pace, count }: Grazing): Herd {
  const p = paramsAt(pace);
  type Context = Grazer & { drunk: number };
  type Given = { context: Context };
  const hungrier = ({ context }: Given) => held(context.hunger + p.hungerRate);
  const fed = (given: Given) => held(hungrier(given) - p.grazeRate);
  const wearier = ({ context }: Given) => (nested ? held(context.fatigue + p.tireRate) : context.fatigue);
  const rested = ({ context }: Given) => held(context.fatigue - p.sleepRate);
  const write = (hunger: typeof fed, fatigue: typeof fed, drinks = false) =>
    assign((given: Given) => ({
      hunger: hunger(given),
      fatigue: fatigue(given),
      drunk: drinks ? given.context.drunk + 1 : 0,
    }));
  const dozeOff = {
    guard: (given: Given) => wearier(given) > p.sleepAbove,
    target: '#asleep',
    actions: write(hungrier, wearier),
  };
  const until = (
    guard: (given: Given) => boolean,
    target: string,
    actions: unknown,
    first = nested ? [dozeOff] : [],
  ) => ({
    on: { tick: [...first, { guard, target, actions }, { actions }] },
  });
  const awake = {
    initial: 'resting',
    states: {
      resting: until((given) => hungrier(given) > p.grazeAbove, 'grazing', write(hungrier, wearier)),
      grazing: {
        entry: assign(({ context }: Given) => ({ meals: context.meals + 1 })),
        ...until((given) => fed(given) < p.restBelow, 'drinking', write(fed, wearier)),
      },
      drinking: until(({ context }) => context.drunk + 1 >= p.drinkTime, 'resting', write(hungrier, wearier, true)),
    },
  };
  const asleep = {
    id: 'asleep',
    ...until((given) => rested(given) < p.wakeBelow, 'awake', write(hungrier, rested), []),
  };
  const machine = createMachine({
    context: ({ input }: { input: Grazer }) => ({ ...input, drunk: 0 }),
    ...(nested ? { initial: 'awake', states: { awake, asleep } } : awake),
  } as never);
  const actors = newGrazers(count).map((input) => createActor(machine, { input }).start());
  const tick = { type: 'tick' };
  return {
    step: () => actors.forEach((actor) => actor.send(tick)),
    grazers: () => actors.map((actor) => actor.getSnapshot().context as Grazer),
  };
}

/** A tree each. States are actions that keep running, in a sequence, so that a step visits only one path. */
export function mistreevousGrazers({ nested, pace, count }: Grazing): Herd {
  const p = paramsAt(pace);
  const until = (isOver: boolean) => (isOver ? Status.SUCCEEDED : Status.RUNNING);
  class Goat {
    [key: string]: unknown;
    hunger: number;
    fatigue: number;
    meals = 0;
    drunk = 0;
    isAsleep = false;
    /** A sequence starts its next action in the same step, where a state waits for the next one. */
    hasActed = false;
    constructor({ hunger, fatigue }: Grazer) {
      this.hunger = hunger;
      this.fatigue = fatigue;
    }
    waits() {
      return this.hasActed || !(this.hasActed = true);
    }
    Rest() {
      if (this.waits() || this.hunger <= p.grazeAbove) return Status.RUNNING;
      this.meals++;
      return Status.SUCCEEDED;
    }
    Graze() {
      this.drunk = 0;
      return until(!this.waits() && (this.hunger = held(this.hunger - p.grazeRate)) < p.restBelow);
    }
    Drink() {
      return until(!this.waits() && ++this.drunk >= p.drinkTime);
    }
    IsAwake() {
      return !this.isAsleep;
    }
    Sleep() {
      if (!this.waits()) this.isAsleep = (this.fatigue = held(this.fatigue - p.sleepRate)) >= p.wakeBelow;
      return until(!this.isAsleep);
    }
  }
  const actions = '{ action [Rest] action [Graze] action [Drink] }';
  const definition = nested
    ? `root { selector { sequence while(IsAwake) ${actions} action [Sleep] } }`
    : `root { sequence ${actions} }`;
  const goats = newGrazers(count).map((grazer) => new Goat(grazer));
  const trees = goats.map((goat) => new BehaviourTree(definition, goat));
  return {
    step() {
      for (let i = 0; i < count; i++) {
        const goat = goats[i]!;
        goat.hunger = held(goat.hunger + p.hungerRate);
        goat.hasActed = false;
        if (nested && !goat.isAsleep)
          goat.hasActed = goat.isAsleep = (goat.fatigue = held(goat.fatigue + p.tireRate)) > p.sleepAbove;
        trees[i]!.step();
      }
    },
    grazers: () => goats,
  };
}
