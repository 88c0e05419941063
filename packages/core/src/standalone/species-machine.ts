import { createMachine, enqueueActions, type AnyEventObject, type AnyStateMachine } from 'xstate';
import { modelOf } from '../api/content.ts';
import type { Content } from '../api/types.ts';
import { reenters } from '../machine/machine.ts';
import { isInside, type Item, type State, type Transition } from '../model/chart.ts';
import type { Value } from '../model/types.ts';
import type { Frame } from '../reference/interpreter.ts';
import type { Ticking } from '../reference/runner.ts';
import { Stage, type SpeciesContext, type StageOptions } from './stage.ts';

const STEP = 'ethogram.step';
const TICK = 'ethogram.tick';
const LATE_TICK = 'ethogram.lateTick';
const ruleEvent = ({ index }: Transition): string => `ethogram.rule.${index}`;

interface Call {
  context: SpeciesContext;
  event: AnyEventObject;
}

/** Builds the config of one species' machine, with the names that content gave. */
class Builder {
  readonly delays: Record<string, (call: Call) => number> = {};
  private readonly stage: Stage;
  private readonly id: string;

  constructor(stage: Stage) {
    this.stage = stage;
    this.id = stage.profile.species!.id;
  }

  state(state: State): object {
    const { type, doc, tags, initial, children, index } = state;
    const about = { id: state.parent ? doc.value.id : this.id, type, description: doc.value.description, tags };
    if (type === 'history')
      return { ...about, history: state.deep ? 'deep' : 'shallow', target: this.targets(initial) };
    const lists = (trigger: Transition['trigger'], keyOf: (transition: Transition) => string) => {
      const byKey = new Map<string, object[]>();
      for (const each of state.transitions)
        if (each.trigger === trigger)
          byKey.set(keyOf(each), [...(byKey.get(keyOf(each)) ?? []), this.transition(each)]);
      return Object.fromEntries(byKey);
    };
    const mark = (context: SpeciesContext, since: SpeciesContext['inner']['since']) => ({
      ...context,
      inner: { ...context.inner, since },
    });
    return {
      ...about,
      initial: initial[0]?.key,
      entry: this.action((call) =>
        this.runItems(mark(call.context, { ...call.context.inner.since, [index]: call.context.tick }), state.entry),
      ),
      exit: this.action((call) => {
        const done = this.runItems(call.context, state.exit);
        const { [index]: _left, ...since } = done.context.inner.since;
        return { ...done, context: mark(done.context, since) };
      }),
      on: { ...lists('on', ({ label }) => label), ...lists('tick', ruleEvent), ...(!state.parent && this.stepping()) },
      after: lists('after', (transition) => this.delay(transition)),
      always: lists('always', () => 'list').list,
      onDone: lists('onDone', () => 'list').list,
      states: Object.fromEntries(children.map((child) => [child.key, this.state(child)])),
    };
  }

  private targets(states: readonly State[]): string[] | undefined {
    return states.length > 0 ? states.map(({ path }) => `#${this.id}${path && '.'}${path}`) : undefined;
  }

  private frame({ trigger, label }: Transition, { type: _type, ...data }: AnyEventObject): Frame {
    return {
      self: this.stage.slot,
      locals: trigger === 'tick' ? [...(data.locals as Value[])] : [],
      letter: { event: label, data },
    };
  }

  private transition(transition: Transition): object {
    const { stage } = this;
    const { trigger, label, guard, actions, doc } = transition;
    const holds = ({ context, event }: Call): boolean => {
      if (label.endsWith('*') && /^(ethogram|xstate)\./.test(event.type)) return false;
      // Nothing comes between a rule's guard and its transition.
      if (trigger === 'always' && context.inner.firing) return false;
      if (!guard) return true;
      // A guard cannot move the stream on, so it draws from a stretch that changes with each step.
      const draws = context.inner.draws - (context.tick + 1) * 4096 - transition.index * 16;
      return stage.run({ ...context, inner: { ...context.inner, draws } }, () =>
        stage.runner.code(guard, this.frame(transition, event)),
      ).result as boolean;
    };
    return {
      target: this.targets(transition.targets),
      reenter: reenters(transition),
      description: doc.as<{ description?: string }>().get('description')?.value ?? guard?.text,
      guard: trigger === 'tick' || (trigger !== 'always' && !guard && !label.endsWith('*')) ? undefined : holds,
      actions: this.action(({ context, event }) => {
        const { firing: _fired, ...inner } = context.inner;
        return this.runItems({ ...context, inner }, actions, this.frame(transition, event));
      }),
    };
  }

  private delay({ source, label }: Transition): string {
    const { stage } = this;
    const { length } = source.delays.find(({ key }) => key === label)!;
    const name = `after ${label}`;
    this.delays[name] = ({ context }) =>
      1000 *
      (typeof length === 'number'
        ? length
        : (stage.run(context, () => stage.sim.engine.evaluate(length, stage.slot)).result as number) *
          stage.profile.behavior.unit);
    return name;
  }

  private runItems(
    context: SpeciesContext,
    items: readonly Item[],
    frame: Frame = { self: this.stage.slot, locals: [] },
  ) {
    return this.stage.run(context, () => this.stage.runner.items(items, frame));
  }

  /** `result`, if there is one, lists events to raise. */
  private action(work: (call: Call) => ReturnType<typeof this.stage.run<AnyEventObject[] | void>>) {
    return enqueueActions(({ context, event, enqueue }) => {
      const done = work({ context: context as SpeciesContext, event });
      enqueue.assign(done.context);
      for (const { event: type, data } of done.emits) enqueue.emit({ ...data, type });
      for (const raised of done.result ?? []) enqueue.raise(raised);
    });
  }

  /** A step is a chain of raised events: the ticks up to a rule that fires, that rule, the rest, then the late ticks. */
  private stepping(): object {
    const { stage } = this;
    const { runner, slot } = stage;
    const { states } = stage.profile.behavior.chart;
    const tick = (context: SpeciesContext, from: number) => {
      const done = stage.run(context, (): AnyEventObject[] => {
        for (const state of states.slice(from)) {
          if (!runner.isActive(state, slot) || context.inner.since[state.index] === context.tick) continue;
          const frame = { self: slot, locals: [] };
          let raised: AnyEventObject[] | undefined;
          const next =
            states.find((other) => other.index > state.index && !isInside(other, state))?.index ?? states.length;
          const fire: Ticking['fire'] = (rule) =>
            (raised = [
              { type: ruleEvent(rule), locals: structuredClone(frame.locals) },
              { type: TICK, from: next },
            ]);
          runner.items(state.tick, frame, { holding: false, fired: false, fire });
          if (raised) return raised;
        }
        return [{ type: LATE_TICK }];
      });
      if (done.result.length > 1) done.context.inner.firing = true;
      return done;
    };
    const lateTick = ({ context }: Call) =>
      stage.run(context, () => {
        for (const state of states)
          if (runner.isActive(state, slot)) runner.items(state.lateTick, { self: slot, locals: [] });
      });
    return {
      [STEP]: { actions: this.action(({ context }) => tick({ ...context, tick: context.tick + 1 }, 0)) },
      [TICK]: { actions: this.action(({ context, event }) => tick(context, Number(event.from ?? states.length))) },
      [LATE_TICK]: { actions: this.action(lateTick) },
    };
  }
}

/**
 * A species as an ordinary XState machine, for one creature by itself. Its variables are `context.vars`, which
 * `input: { vars }` can start off. Send `{ type: 'ethogram.step' }` to run the `tick` lists; `after` uses the actor's clock.
 */
export function speciesMachine(content: Content, species: string, options: StageOptions = {}): AnyStateMachine {
  const stage = new Stage(modelOf(content), species, options);
  const builder = new Builder(stage);
  const context = ({ input }: { input?: Pick<SpeciesContext, 'vars'> }) => stage.start(input?.vars);
  const config = {
    ...builder.state(stage.profile.behavior.chart.root),
    context,
    options: { maxIterations: stage.sim.limits.transitionsPerStep * 4 },
  };
  return createMachine(config as never, { delays: builder.delays } as never);
}
