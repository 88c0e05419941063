import { heldBy, type Item, type Rule, type State, type Transition } from '../model/chart.ts';
import type { Expr, ExprOf } from '../model/expression.ts';
import type { SlotList, Value, Vec } from '../model/types.ts';
import { arithmetic } from '../runtime/operations.ts';
import { slotsOf } from '../runtime/scratch.ts';
import { WORLD } from '../runtime/simulation.ts';
import { readTile, readVar, readWorld, writeTile, writeVar } from '../runtime/values.ts';
import { Interpreter, type Frame } from './interpreter.ts';

/** A `tick` list under way. */
export interface Ticking {
  /** A rule held whose target was active already, so later rules with targets are passed over. */
  holding: boolean;
  fired: boolean;
  fire(transition: Transition): void;
}

/** Runs action lists. A debugger may extend it to watch. */
export class Runner extends Interpreter {
  /** Stops when a rule fires, or the creature is removed. */
  items(items: readonly Item[], frame: Frame, ticking?: Ticking): void {
    const { store, budget } = this.sim;
    for (const item of items) {
      if (ticking?.fired || !store.has(frame.self)) return;
      if (item.is === 'action') this.code(item.code, frame);
      else if (item.is === 'rule') this.rule(item, frame, ticking);
      else if (item.is === 'first') item.rules.some((rule) => this.rule(rule, frame, ticking));
      else {
        const slots = slotsOf(this.code(item.set, frame) as SlotList);
        budget.visit(slots.length * item.weight);
        for (const slot of slots) {
          if (!store.has(slot) || !store.has(frame.self)) continue;
          frame.locals[item.it] = slot;
          this.rule(item.rule, frame);
        }
      }
    }
  }

  /** Whether its guard held. One that is passed over is not tested. */
  protected rule({ guard, actions, transition }: Rule, frame: Frame, ticking?: Ticking): boolean {
    if (transition && ticking!.holding) return false;
    if (guard && !this.code(guard, frame)) return false;
    if (!transition) this.items(actions, frame, ticking);
    else if (!transition.reenter && heldBy(transition).every((target) => this.isActive(target, frame.self)))
      ticking!.holding = true;
    else {
      ticking!.fired = true;
      ticking!.fire(transition);
    }
    return true;
  }

  isActive(state: State, slot: number): boolean {
    return this.sim.configurationOf(slot).active[state.index] === 1;
  }

  protected statement(expr: Expr, frame: Frame): undefined {
    if (expr.op === 'let') frame.locals[expr.index] = this.value(expr.value, frame);
    else if (expr.op === 'assign') this.assign(expr, frame);
    else if (expr.op === 'routine' && expr.callable.is === 'routine') {
      this.items(expr.callable.actions, { self: frame.self, locals: expr.args.map((arg) => this.value(arg, frame)) });
    }
  }

  private assign({ target, operator, value }: ExprOf<'assign'>, frame: Frame): void {
    const { sim } = this;
    const result = (read: () => Value): Value => {
      const given = this.value(value, frame);
      return operator ? arithmetic(sim, operator, read() as number | Vec, given as number | Vec) : given;
    };
    if (target.op === 'local') frame.locals[target.index] = result(() => frame.locals[target.index]);
    else if (target.op === 'world')
      writeVar(
        sim,
        WORLD,
        target.need.name,
        result(() => readWorld(sim, target.need)),
      );
    else if (target.op === 'var') {
      const owner = this.owner(target.owner, frame);
      writeVar(
        sim,
        owner,
        target.field.name,
        result(() => readVar(sim, owner, target.field)),
      );
    } else if (target.op === 'tileValue') {
      const tile = this.value(target.tile, frame) as Vec;
      writeTile(
        sim,
        frame.self,
        tile,
        target.need.name,
        result(() => readTile(sim, frame.self, tile, target.need)),
      );
    }
  }
}
