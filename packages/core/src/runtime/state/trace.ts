import type { Data } from '../../base/data.ts';
import { locate, type Span } from '../../base/diagnostics/span.ts';
import type { Correction } from './corrections.ts';
import type { WorldEvent, WorldEvents } from './events.ts';
import type { WorldState } from './world-state.ts';

export type Wanted = Record<keyof WorldEvents, boolean>;

export const noneWanted = (): Wanted => ({
  spawn: false,
  remove: false,
  transition: false,
  handle: false,
  event: false,
  emit: false,
  fault: false,
  warning: false,
});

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
  /** The corrected results that this run has met. */
  readonly corrections = new Set<Correction>();
  private readonly state: WorldState;
  private readonly told = new Set<string>();
  /** That of the simulation which replaced this one in a reload. */
  private successor: Trace | undefined;

  constructor(state: WorldState, wanted: Wanted) {
    this.state = state;
    this.wanted = wanted;
  }

  about<T extends keyof WorldEvents>(type: T, slot: number) {
    const { state } = this;
    const name = state.population.names.get(slot);
    const species = state.archetypeOf(slot).profile.species?.id ?? state.plan.id;
    return { tick: state.tick, type, creature: state.store.id[slot]!, ...(name !== undefined && { name }), species };
  }

  emit(slot: number, event: string, data: Record<string, Data>): void {
    if (this.wanted.emit) this.events.push({ ...this.about('emit', slot), event, data });
  }

  warn(slot: number, code: string, message: string, span: Span): void {
    this.keep({ ...this.about('warning', slot), code, message, ...sourceOf(span) });
  }

  warnOnce(slot: number, code: string, message: string, span: Span): void {
    if (!this.told.has(message)) this.warn(slot, code, message, span);
    this.told.add(message);
  }

  /** For a warning that may come after its creature is gone, or after a reload. */
  warnLater(slot: number, code: string, span: Span): (message: string) => void {
    const about = this.about('warning', slot);
    return (message) => this.keep({ ...about, code, message, ...sourceOf(span) });
  }

  handOver(successor: Trace): void {
    this.successor = successor;
    successor.warnings.unshift(...this.warnings);
    for (const correction of this.corrections) successor.corrections.add(correction);
  }

  private keep(warning: WorldEvents['warning']): void {
    if (this.successor) return this.successor.keep(warning);
    if (this.warnings.length < KEPT_WARNINGS) this.warnings.push(warning);
    if (this.wanted.warning) this.events.push(warning);
  }
}
