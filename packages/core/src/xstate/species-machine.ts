import {
  assign,
  createMachine,
  enqueueActions,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import { checkedOf } from '../api/content.ts';
import type { Content } from '../api/types.ts';
import type { Chart, Delay, State, Transition } from '../language/model/chart.ts';
import { contentEvent } from '../language/model/event-names.ts';
import { reenters } from '../runtime/machine/workarounds.ts';
import type { SpeciesContext } from '../runtime/save/lone-creature.ts';
import type { History } from '../runtime/state/configuration.ts';
import { canRetrace, moveOf, movesFor, takes } from './moves.ts';
import { Stage, type Cue, type Outcome, type StageOptions } from './stage.ts';
import * as names from './names.ts';

interface Call {
  context: SpeciesContext;
  event: AnyEventObject;
}

type Handler = [event: string, transition: object];

const withInner = (context: SpeciesContext, more: Partial<SpeciesContext['inner']>): SpeciesContext => ({
  ...context,
  inner: { ...context.inner, ...more },
});

/**
 * The machine is run by our copy of XState, but hands its effects to an actor that the game's copy made. An actor does
 * not tell its version, so this looks for the part that came with 5.19.
 */
function checkActor(actor: AnyActorRef): void {
  const scope = (actor as { _actorScope?: object })._actorScope;
  if (scope && !('actionExecutor' in scope))
    throw new Error(
      'This machine was started by a version of xstate that is too old for it. Install xstate 5.19 or a later 5.x.',
    );
}

/**
 * Builds the config of one species' machine, with the names that content gave. The top of the machine hands each event
 * to the stage, where a world's own engine works out the result. XState then retraces the transitions that were taken.
 */
class Builder {
  private readonly stage: Stage;
  private readonly chart: Chart;
  private readonly id: string;
  private readonly delays: readonly Delay[];

  constructor(stage: Stage) {
    this.stage = stage;
    this.chart = stage.profile.behavior.chart;
    this.id = stage.profile.species!.id;
    this.delays = this.chart.states.flatMap(({ delays }) => delays);
    names.checkNames(this.id, this.chart.states);
  }

  machine(): AnyStateMachine {
    const { stage } = this;
    const config = {
      ...this.state(this.chart.root),
      context({ input, self }: { input?: Pick<SpeciesContext, 'vars'>; self: AnyActorRef }) {
        checkActor(self);
        return stage.create(input?.vars);
      },
      // A transition to the top runs this again.
      entry: this.action(({ context }) => (0 in context.inner.since ? undefined : stage.enter(context))),
    };
    const delays = this.delays.map((delay) => [names.delayName(delay), ({ context }: Call) => context.inner.delay]);
    return createMachine(config as never, { delays: Object.fromEntries(delays) } as never);
  }

  private state(state: State): object {
    const { type, doc, tags, initial, children, parent } = state;
    const about = { id: names.idOf(this.id, state), type, description: doc.value.description, tags };
    if (type === 'history')
      return { ...about, history: state.deep ? 'deep' : 'shallow', target: this.targets(initial) };
    const on = new Map<string, object[]>();
    for (const [event, transition] of [...this.handlers(state), ...(parent ? [] : this.cues())])
      on.set(event, [...(on.get(event) ?? []), transition]);
    const listOf = (trigger: Transition['trigger']) => {
      const list = state.transitions.filter((each) => each.trigger === trigger).map((each) => this.transition(each));
      return list.length > 0 ? list : undefined;
    };
    return {
      ...about,
      initial: initial[0]?.key,
      on: Object.fromEntries(on),
      always: listOf('always'),
      onDone: listOf('onDone'),
      states: Object.fromEntries(children.map((child) => [child.key, this.state(child)])),
    };
  }

  private targets(states: readonly State[]): string[] | undefined {
    return states.length > 0 ? states.map((state) => names.targetOf(this.id, state)) : undefined;
  }

  /** An `after` is written as XState would expand it, since its timer has to start when the creature's does. */
  private handlers({ type, transitions, delays, children }: State): Handler[] {
    const written = transitions.flatMap((transition): Handler[] => {
      const { trigger, label } = transition;
      if (trigger === 'on') return [[names.descriptorOf(label), this.transition(transition)]];
      if (trigger === 'tick') return [[names.ruleEvent(transition), this.transition(transition)]];
      if (trigger !== 'after') return [];
      const delay = delays.find(({ key }) => key === label)!;
      return [[names.delayEvent(this.id, delay), { ...this.transition(transition), delay: names.delayName(delay) }]];
    });
    const entered = type === 'compound' && !canRetrace(this.chart) ? children : [];
    const guard = ({ event }: Call) => moveOf(event) !== undefined;
    return [
      ...written,
      ...entered
        .filter((child) => child.type !== 'history')
        .map((child): Handler => [names.enterEvent(child), { guard, target: this.targets([child]) }]),
    ];
  }

  private transition(transition: Transition): object {
    const { targets, guard, doc } = transition;
    return {
      target: this.targets(targets),
      reenter: reenters(transition),
      description: doc.as<{ description?: string }>().get('description')?.value ?? guard?.text,
      guard: ({ context, event }: Call) => takes(event, context, transition),
      actions: assign(({ context, event }) => withInner(context as SpeciesContext, { moves: moveOf(event)!.left - 1 })),
    };
  }

  /** Hears all that can happen to the creature: a step, the events of content, and delays. */
  private cues(): Handler[] {
    const { stage } = this;
    const hearing = (descriptor: string, cueOf: (event: AnyEventObject) => Cue): Handler => [
      descriptor,
      {
        guard: ({ context, event }: Call) =>
          !moveOf(event) &&
          (event.type === descriptor || !names.isInternal(event.type)) &&
          stage.responds(context, cueOf(event)),
        actions: this.action(({ context, event }) => stage.hear(context, cueOf(event))),
      },
    ];
    const labels = new Set(this.chart.transitions.flatMap(({ trigger, label }) => (trigger === 'on' ? [label] : [])));
    return [
      [names.STEP, { actions: this.action(({ context }) => stage.step(context)) }],
      ...Array.from(labels, (label) =>
        hearing(names.descriptorOf(label), ({ type, ...data }) => ({
          event: contentEvent(type),
          queued: { event: type, data },
        })),
      ),
      ...this.delays.map((delay) => hearing(names.delayEvent(this.id, delay), () => ({ event: delay.event }))),
    ];
  }

  /** For a persisted snapshot that has its history only where XState keeps it. */
  private historyOf(actor: AnyActorRef): History {
    const { historyValue } = actor.getSnapshot() as AnyMachineSnapshot;
    const indexOf = (id: string) => this.chart.states.findIndex((state) => names.idOf(this.id, state) === id);
    return Object.entries(historyValue as Record<string, { id: string }[]>).map(([owner, states]) =>
      [owner, ...states.map(({ id }) => id)].map(indexOf),
    );
  }

  private action(work: (call: Call) => Outcome | undefined) {
    return enqueueActions(({ context: given, event, enqueue, self }) => {
      const before = given as SpeciesContext;
      const outcome = work({
        context: withInner(before, { history: before.inner.history ?? this.historyOf(self) }),
        event,
      });
      if (!outcome) return;
      const { context, emits, started } = outcome;
      for (const { event: type, data } of emits) enqueue.emit({ ...data, type });
      for (const delay of this.delays) {
        const type = names.delayEvent(this.id, delay);
        const [was, is] = [before, context].map(({ inner }) => delay.state.index in inner.since);
        if (was && (!is || started.has(delay))) enqueue.cancel(type);
        if (!is || !started.has(delay)) continue;
        enqueue.assign(withInner(context, { delay: 1000 * started.get(delay)! }));
        enqueue.raise({ type }, { id: type, delay: names.delayName(delay) as never });
      }
      const moves = movesFor(this.id, this.chart, outcome, event);
      enqueue.assign(withInner(context, { moves: moves[0] ? moveOf(moves[0])!.left : 0 }));
      for (const move of moves) enqueue.raise(move);
    });
  }
}

/**
 * A species as an ordinary XState machine, for one creature by itself. Its variables are `context.vars`, which
 * `input: { vars }` can start off. Send `{ type: 'ethogram.step' }` to run the `tick` lists; `after` uses the actor's clock.
 */
export function speciesMachine(content: Content, species: string, options: StageOptions = {}): AnyStateMachine {
  return new Builder(new Stage(checkedOf(content), species, options)).machine();
}
