import { defaultLimits, type World } from '@ethogram/core';
import type { Recording } from '@ethogram/tools/debug';

type Budgets = NonNullable<Recording['budgets']>;
export type Budget = keyof Budgets;

/**
 * A recording sets its own budgets, or has none, so a stranger's can ask for a step that never ends. This holds one to
 * the default budgets, and tells when that has changed the run.
 */
export class BudgetGuard {
  /** With no budget above its default. */
  readonly recording: Recording;
  /** A budget that was lowered, and that the replay then met. */
  exceeded: Budget | undefined;
  private readonly lowered = new Set<Budget>();

  constructor(recording: Recording) {
    const inputs = recording.inputs.map((input) =>
      input.type === 'edit' && input.budgets ? { ...input, budgets: this.lower(input.budgets) } : input,
    );
    this.recording = { ...recording, budgets: this.lower(recording.budgets), inputs };
  }

  /** Looks at the troubles that the world began with, and listens for more. Gives a function that stops listening. */
  watch(world: World): () => void {
    world.warnings.forEach(this.hear);
    world.forEach(({ fault }) => fault && this.hear(fault));
    const stops = [world.on('fault', this.hear), world.on('warning', this.hear)];
    return () => stops.forEach((stop) => stop());
  }

  /** Takes a fault, a warning or an error. All that meet a limit name it in the same words. */
  readonly hear = ({ message }: { message: string }): void => {
    for (const name of this.lowered) if (message.includes(`the limit "${name}"`)) this.exceeded ??= name;
  };

  private lower(recorded: Budgets = {}): Required<Budgets> {
    const capped = (name: Budget): number => {
      const asked = recorded[name] ?? Infinity;
      if (asked > defaultLimits[name]) this.lowered.add(name);
      return Math.min(asked, defaultLimits[name]);
    };
    return { workPerLoad: capped('workPerLoad'), workPerStep: capped('workPerStep'), worldBytes: capped('worldBytes') };
  }
}
