import { locate, type Span } from '../diagnostics/span.ts';
import type { Data } from '../model/types.ts';
import type { WorldEvent, WorldEvents } from './events.ts';
import type { Simulation } from './simulation.ts';

export type Wanted = Record<keyof WorldEvents, boolean>;

const KEPT_WARNINGS = 100;

export function sourceOf(span: Span): Pick<WorldEvents['warning'], 'pack' | 'file' | 'line' | 'column'> {
  const { pack, file, line, column } = locate(span);
  return { pack, file, line, column };
}

/** Events waiting to be handed to listeners, which happens between steps. Build one only if its type is `wanted`. */
export class Trace {
  readonly wanted: Wanted;
  events: WorldEvent[] = [];
  /** The first ones, kept whether or not anyone listens. */
  readonly warnings: WorldEvents['warning'][] = [];
  /** Spawn events whose states are not known yet, by slot. */
  readonly births = new Map<number, WorldEvents['spawn']>();
  private readonly sim: Simulation;

  constructor(sim: Simulation, wanted: Wanted) {
    this.sim = sim;
    this.wanted = wanted;
  }

  about<T extends keyof WorldEvents>(type: T, slot: number) {
    const { sim } = this;
    const name = sim.population.names.get(slot);
    const species = sim.breedOf(slot).profile.species?.id ?? sim.plan.id;
    return { tick: sim.tick, type, creature: sim.store.id[slot]!, ...(name !== undefined && { name }), species };
  }

  emit(slot: number, event: string, data: Record<string, Data>): void {
    if (this.wanted.emit) this.events.push({ ...this.about('emit', slot), event, data });
  }

  warn(slot: number, code: string, message: string, span: Span): void {
    const warning = { ...this.about('warning', slot), code, message, ...sourceOf(span) };
    if (this.warnings.length < KEPT_WARNINGS) this.warnings.push(warning);
    if (this.wanted.warning) this.events.push(warning);
  }
}
