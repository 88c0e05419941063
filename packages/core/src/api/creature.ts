import { didYouMean } from '../diagnostics/suggest.ts';
import { literalProblem } from '../model/literal.ts';
import { NOBODY, VECTOR, type Data, type Vec } from '../model/types.ts';
import { matches } from '../runtime/operations.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { compact, memberData, varsOf } from '../save/capture.ts';
import { letterFor, paramsOf, readField, setVars } from './fields.ts';
import type { Host } from './host.ts';
import type { Creature, CreatureData, Point, Values } from './types.ts';
import { text } from './options.ts';

export function placeOf(at: Point): Vec {
  const problem = literalProblem({ name: 'at', type: VECTOR, min: -Infinity, max: Infinity }, at);
  if (problem) throw new TypeError(problem.message);
  return { x: at[0], y: at[1] };
}

/** Goes by id, so it outlasts a reload and never comes to mean another creature. */
export class CreatureView implements Creature {
  id: number;
  readonly #host: Host;
  #sim: Simulation;
  #slot: number;

  constructor(host: Host, slot: number) {
    this.#host = host;
    this.#sim = host.sim;
    this.#slot = slot;
    this.id = host.sim.store.id[slot]!;
  }

  /** Points a reused view at another creature. */
  static aim(view: CreatureView, slot: number): void {
    view.#sim = view.#host.sim;
    view.#slot = slot;
    view.id = view.#sim.store.id[slot]!;
  }

  get exists(): boolean {
    const { sim } = this.#host;
    if (sim !== this.#sim) {
      this.#sim = sim;
      this.#slot = sim.population.find(this.id);
    }
    const { store } = sim;
    const slot = this.#slot;
    // A free slot keeps its last id, and a member's id may equal a creature's.
    if (slot !== NOBODY && (store.id[slot] !== this.id || !store.has(slot) || !sim.breedOf(slot).profile.species))
      this.#slot = NOBODY;
    return this.#slot !== NOBODY;
  }

  get #here(): number {
    if (!this.exists) throw new Error(`Creature ${this.id} is no longer in the world. Check "exists" first.`);
    return this.#slot;
  }

  get #profile() {
    return this.#host.sim.breedOf(this.#here).profile;
  }

  get name() {
    return this.#host.sim.population.names.get(this.#here);
  }

  get species() {
    return this.#profile.species!.id;
  }

  get traits() {
    const { species, traits } = this.#profile;
    return [...species!.traits, ...traits];
  }

  get tags() {
    return this.#profile.species!.tags;
  }

  get states() {
    return this.#host.sim.configurationOf(this.#here).leaves;
  }

  get x() {
    return this.#host.sim.store.x[this.#here]! + 0;
  }

  get y() {
    return this.#host.sim.store.y[this.#here]! + 0;
  }

  get at(): Point {
    return [this.x, this.y];
  }

  get vars() {
    return varsOf(this.#host.sim, this.#here);
  }

  get params() {
    return paramsOf(this.#host.sim, this.#here);
  }

  get members() {
    return memberData(this.#host.sim, this.#here);
  }

  get territory() {
    return this.#host.sim.space.territory?.(this.#here);
  }

  get changedAt() {
    return this.#host.sim.store.changed[this.#here]!;
  }

  get fault() {
    return this.#host.sim.faults.get(this.#here);
  }

  matches(state: string): boolean {
    const { named } = this.#profile.behavior.chart;
    // Asking about a state of another behavior is fair; one that no behavior has is a slip.
    if (!named.has(state) && !this.#isAnyState(text(state, 'A state')))
      throw new Error(`No behavior has a state "${state}".${didYouMean(state, named.keys())}`);
    return matches(this.#sim, this.#slot, state);
  }

  is(kind: string): boolean {
    return this.#profile.kinds.has(this.#sim.model.findKind(text(kind, 'A kind')).key);
  }

  read(name: string, ...args: Values[string][]): Data {
    return this.#host.run((sim) => readField(sim, this.#here, name, args));
  }

  send(event: string, data: Values = {}): void {
    this.#host.run((sim) => sim.mail.send(this.#here, letterFor(sim, this.#here, event, data)));
  }

  set(vars: Values): void {
    this.#host.run((sim) => setVars(sim, this.#here, vars));
  }

  place(at: Point): void {
    this.#host.sim.space.place(this.#here, placeOf(at));
  }

  remove(): void {
    if (this.exists) this.#host.run((sim) => sim.population.remove(this.#slot));
  }

  toJSON(): CreatureData {
    const { id, name, species, traits, states, vars, territory, members, fault } = this;
    const isUnplaced = this.#sim.space.type === 'none' && this.x === 0 && this.y === 0;
    const at = isUnplaced ? undefined : this.at;
    return compact({
      id,
      name,
      species,
      traits: traits.length > 0 ? traits : undefined,
      states,
      vars,
      at,
      territory,
      members,
      fault,
    });
  }

  #isAnyState(state: string): boolean {
    for (const { chart } of this.#sim.model.behaviors.values()) if (chart.named.has(state)) return true;
    return false;
  }
}
