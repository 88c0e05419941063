import type { Chart, State } from '../model/chart.ts';
import { toSteps, toTime } from '../model/duration.ts';
import { bareId } from '../model/kind.ts';
import type { Duration } from '../model/world.ts';
import { Runner } from '../reference/runner.ts';
import type { History } from '../runtime/configuration.ts';
import { armDelays, settleOn, startClock } from '../runtime/microstep.ts';
import type { Simulation } from '../runtime/simulation.ts';
import type { Changes } from './changes.ts';
import type { SavedBody, SavedState } from './save.ts';

/** Follows `renames`, also of a parent, but only while the path is not one of today's. */
function findState(chart: Chart, renames: Readonly<Record<string, string>>, path: string): State | undefined {
  const pairs = Object.entries(renames).sort(([a], [b]) => b.length - a.length);
  for (let tries = 0, at = path; tries <= pairs.length; tries++) {
    const state = at === '' ? chart.root : chart.named.get(at)?.[0];
    if (state?.path === at) return state;
    const pair = pairs.find(([old]) => at === old || at.startsWith(`${old}.`));
    if (pair) at = pair[1] + at.slice(pair[0].length);
  }
  return undefined;
}

/** A whole configuration that keeps as much of `wanted` as can stand together. */
function complete(state: State, wanted: ReadonlySet<State>, active: Uint8Array): void {
  active[state.index] = 1;
  const ordinary = state.children.filter(({ type }) => type !== 'history');
  const first = state.initial[0]?.type === 'history' ? ordinary[0] : state.initial[0];
  const child = ordinary.find((each) => wanted.has(each)) ?? first;
  for (const each of state.type === 'parallel' ? ordinary : child ? [child] : []) complete(each, wanted, active);
}

function restoreHistory(saved: SavedBody, find: (path: string) => State | undefined): History {
  return Object.entries(saved.history ?? {})
    .flatMap(([path, paths]) => {
      const owner = find(path);
      const states = paths.map(find);
      const isSound =
        owner?.type === 'history' &&
        states.every(
          (state) =>
            state &&
            state.type !== 'history' &&
            (owner.deep ? state.path.startsWith(owner.parent!.path) : state.parent === owner.parent),
        );
      return isSound ? [[owner.index, ...states.map((state) => state!.index).sort((a, b) => a - b)]] : [];
    })
    .sort((a, b) => a[0]! - b[0]!);
}

/**
 * Puts a creature back in its states with their clocks. Returns what is left to do once the whole world is back:
 * entering the states that it was not in before.
 */
export function restoreStates(
  sim: Simulation,
  slot: number,
  saved: SavedBody,
  oldStep: Duration,
  changes: Changes,
): () => void {
  const { store, tick } = sim;
  const { chart, definition, id } = sim.breedOf(slot).behavior;
  const find = (path: string) => findState(chart, definition.doc.value.renames?.states ?? {}, path);
  const inSteps = (steps: number) => toSteps(toTime(steps, oldStep), sim.plan.step);
  const paths = Object.keys(saved.states);
  if (paths.length === 0) return () => sim.engine.start(slot, undefined);

  const kept = new Map<State, SavedState>();
  const wanted = new Set<State>();
  for (const path of paths) {
    const state = find(path);
    if (state) kept.set(state, saved.states[path]!);
    for (let at = state; at; at = at.parent) wanted.add(at);
  }
  const active = new Uint8Array(chart.states.length);
  complete(chart.root, wanted, active);
  const history = restoreHistory(saved, find);
  const configuration = sim.configurations.intern(chart, active, history);
  settleOn(sim, slot, configuration);

  const now = configuration.leaves.map((path) => `"${path}"`).join(', ') || 'no state';
  const states = chart.states.filter(({ index }) => active[index] === 1);
  const fresh = states.filter((state) => !kept.has(state));
  const lost = paths.find((path) => active[find(path)?.index ?? -1] !== 1);
  const report = (code: string, message: string) => changes.add(code, message, store.id[slot]);
  if (lost !== undefined)
    report('state-removed', `"${bareId(id)}" no longer has the state "${lost}". Creatures in it fell back to ${now}.`);
  else if (fresh.length > 0)
    report('state-added', `"${bareId(id)}" has a new state "${fresh[0]!.path}". Creatures are now in ${now}.`);
  if (history.length < Object.keys(saved.history ?? {}).length)
    report(
      'history-removed',
      `A history state of "${bareId(id)}" forgot what it remembered, which is no longer there.`,
    );

  for (const state of states) {
    const { age = 0, after = {} } = kept.get(state) ?? {};
    store.clocks[state.clock]![slot] = tick - inSteps(age);
    for (const { key, clock } of state.delays)
      if (Object.hasOwn(after, key) && after[key]! > 0) store.clocks[clock]![slot] = tick + inSteps(after[key]!);
  }
  return () => {
    for (const state of states) {
      const before = kept.get(state);
      if (!before) {
        startClock(sim, slot, state);
        new Runner(sim).items(state.entry, { self: slot, locals: [] });
        armDelays(sim, slot, state);
        store.changed[slot] = tick;
        continue;
      }
      // A delay that is new to a state counts from when the state was entered.
      for (const delay of state.delays.filter(({ key }) => !Object.hasOwn(before.after ?? {}, key))) {
        sim.mail.arm(slot, delay);
        const due = store.clocks[delay.clock]!;
        due[slot] = Math.max(tick + 1, due[slot]! - inSteps(before.age));
      }
    }
  };
}
