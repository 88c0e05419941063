import { checkModel } from '../check/model.ts';
import { ContentError } from '../diagnostics/format.ts';
import { Reporter } from '../diagnostics/reporter.ts';
import type { Model } from '../model/model.ts';
import type { Profile } from '../model/species.ts';
import type { Data } from '../model/types.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import { Runner } from '../reference/runner.ts';
import type { WorldEvents } from '../runtime/events.ts';
import { Simulation } from '../runtime/simulation.ts';
import { begin } from '../runtime/step.ts';
import { setComputedValues, setPlainValues, spawn } from '../runtime/spawn.ts';
import { varsOf } from '../save/capture.ts';
import { Changes } from '../save/changes.ts';
import { restoreVars } from '../save/restore-vars.ts';
import { Listeners } from '../api/listeners.ts';
import { setVars } from '../api/fields.ts';

/** The context of a species' machine. It is plain JSON, so XState can persist it. */
export interface SpeciesContext {
  vars: Record<string, Data>;
  /** Steps taken. */
  tick: number;
  at: [number, number];
  /** Bookkeeping, which is no part of the API. */
  inner: { since: Record<string, number>; draws: number; space: Record<string, number>; firing?: true };
}

export interface StageOptions {
  seed?: number;
  /** The length of a step, such as "100ms". Default: "1s", or that of the world it borrows a space from. */
  step?: string;
}

/** The same packs, with one more world: an empty one with the space that the species needs. */
function withEmptyWorld(model: Model, { behavior }: Profile, step: string | undefined): Model {
  const reached = new Set([behavior]);
  for (const { spawns } of reached) for (const id of spawns) reached.add(model.species.get(id)!.behavior);
  const [space] = [...reached].flatMap(({ spaces }) => [...spaces.keys()]);
  const lender = [...model.worlds.values()].find((world) => world.space.type === space);
  const world = {
    id: 'stage',
    step,
    ...(lender
      ? { extends: lender.id, spawn: [], script: [] }
      : space === 'plane' && { space: { type: space, size: [1000, 1000] } }),
  };
  const manifest = {
    format: 1,
    id: 'ethogram-stage',
    version: '1.0.0',
    requires: Object.fromEntries(model.catalog.packs.map(({ id, version }) => [id, version])),
  };
  const files = { 'pack.json': JSON.stringify(manifest), 'worlds/stage.json': JSON.stringify(world) };
  const reporter = new Reporter();
  const staged = checkModel([...model.files, { name: manifest.id, files }], reporter, model.limits, model.vocabulary);
  if (!staged) throw new ContentError(reporter.diagnostics);
  return staged;
}

/** A creature alone in a world, on which a machine's guards and actions are worked out. The context is the truth. */
export class Stage {
  readonly sim: Simulation;
  readonly runner: Runner;
  readonly profile: Profile;
  readonly slot: number;
  private readonly home: SpeciesContext['at'];

  constructor(model: Model, species: string, { seed = 1, step }: StageOptions) {
    const { id, profile } = model.findSpecies(species);
    const staged = withEmptyWorld(model, profile, step);
    const wanted = { ...new Listeners().wanted, emit: true };
    this.sim = new Simulation(staged, staged.findWorld('ethogram-stage:stage'), {
      seed,
      wanted,
      engine: (sim) => new ReferenceEngine(sim),
    });
    begin(this.sim);
    this.runner = new Runner(this.sim);
    this.profile = staged.findSpecies(id).profile;
    // The machine enters the first states itself, and the creature has to outlast a `remove(self)`.
    this.sim.engine.start = () => {};
    const slot = spawn(this.sim, this.profile, {});
    if (typeof slot === 'string') throw new Error(`"${id}" has no place to stand: ${slot}`);
    this.slot = slot;
    const { population, trace } = this.sim;
    const remove = population.remove.bind(population);
    population.remove = (who) =>
      population.bodyOf(who) === slot ? trace.emit(slot, 'ethogram.remove', {}) : remove(who);
    this.home = [this.sim.store.x[slot]!, this.sim.store.y[slot]!];
  }

  start(vars: SpeciesContext['vars'] = {}): SpeciesContext {
    const { sim, slot } = this;
    return this.run({ vars: {}, tick: 0, at: this.home, inner: { since: {}, draws: 0, space: {} } }, () => {
      setPlainValues(sim, slot);
      setComputedValues(sim, slot, slot);
      setVars(sim, slot, vars);
    }).context;
  }

  run<T>(context: SpeciesContext, work: () => T): { result: T; context: SpeciesContext; emits: WorldEvents['emit'][] } {
    const { sim, slot } = this;
    const { store } = sim;
    const { chart } = this.profile.behavior;
    const { since, draws, space } = context.inner;
    sim.tick = sim.clock = context.tick;
    sim.budget.beginStep();
    sim.beginTurn();
    sim.trace.events = [];
    restoreVars(sim, slot, context.vars, new Changes(sim.model, { packs: [] }));
    sim.index.move(slot, ...context.at);
    store.chanceCount[slot] = draws;
    for (const [name, { data }] of store.extras) data[slot] = space[name] ?? 0;
    const active = Uint8Array.from(chart.states, ({ index }) => Number(index in since));
    store.configuration[slot] = sim.configurations.intern(chart, active, []).id;
    for (const [index, tick] of Object.entries(since)) store.clocks[chart.states[Number(index)]!.clock]![slot] = tick;

    const result = work();

    for (const other of sim.population.all()) if (other !== slot) sim.population.remove(other);
    sim.population.sweep();
    sim.mail.drop(slot);
    const inner = {
      ...context.inner,
      draws: store.chanceCount[slot]!,
      space: Object.fromEntries(Array.from(store.extras, ([name, { data }]) => [name, data[slot]!])),
    };
    return {
      result,
      context: { ...context, vars: varsOf(sim, slot), at: [store.x[slot]!, store.y[slot]!], inner },
      emits: sim.trace.events.filter((event) => event.type === 'emit'),
    };
  }
}
