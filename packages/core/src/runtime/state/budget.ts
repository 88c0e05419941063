import type { Limits } from '../../base/limits.ts';
import { overLimit } from './fault.ts';

/** Counts the work of a turn and of a step against the limits. */
export class Budget {
  turnVisits = 0;
  stepVisits = 0;
  effects = 0;
  spawns = 0;
  transitions = 0;
  private readonly limits: Limits;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  beginStep(): void {
    this.stepVisits = this.spawns = 0;
  }

  beginTurn(): void {
    this.turnVisits = this.effects = this.transitions = 0;
  }

  visit(count: number): void {
    const { visitsPerTurn, visitsPerStep } = this.limits;
    if ((this.turnVisits += count) > visitsPerTurn)
      throw overLimit('visitsPerTurn', visitsPerTurn, 'creatures visited in one turn');
    if ((this.stepVisits += count) > visitsPerStep)
      throw overLimit('visitsPerStep', visitsPerStep, 'creatures visited in one step');
  }

  effect(): void {
    const { effectsPerTurn } = this.limits;
    if (++this.effects > effectsPerTurn)
      throw overLimit('effectsPerTurn', effectsPerTurn, 'spawns, sends and emits in one turn');
  }

  spawn(): void {
    const { spawnsPerStep } = this.limits;
    this.effect();
    if (++this.spawns > spawnsPerStep) throw overLimit('spawnsPerStep', spawnsPerStep, 'spawns in one step');
  }
}
