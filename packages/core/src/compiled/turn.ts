import { ruleEvent, SETTLE } from '../machine/event-names.ts';
import { heldBy, type State, type Transition } from '../model/chart.ts';
import { MASKED_STATES } from '../runtime/configuration.ts';
import { ACTIVE } from '../runtime/store.ts';
import { items } from './actions.ts';
import { code } from './expressions.ts';
import { namesIn, Writer, type Atoms, type Factory } from './writer.ts';

// In the source written here, `states` is the mask of the active states, and `asked` is the last creature whose
// machine was asked. A turn that never calls the runtime is not `eager`: it resets the budget only before it asks.

const isActive = (w: Writer, { index }: State): string =>
  index < MASKED_STATES
    ? `(states&${1 << index})!==0`
    : `sim.configurations.byId[${w.cell('configuration')}].active[${index}]===1`;

const stopUnlessActive = (w: Writer): string => `if(${w.cell('status')}!==${ACTIVE})continue turn;`;

const BEGIN_TURN = 'sim.beginTurn();sim.clock=tick;';

function ask(w: Writer, call: string): void {
  w.add(`if(!eager&&asked!==s){${BEGIN_TURN}}asked=s;${call};${w.rebind}${stopUnlessActive(w)}`);
  w.add(`states=${w.cell('mask')};`);
}

/** The function for a rule's actions, which run inside its transition, and the locals of its list that it is handed. */
function actionsOf(w: Writer, { actions }: Transition): string {
  if (actions.length === 0) return '';
  const inner = new Writer(w.sim, w.behavior);
  const outer = new Map<string, string>();
  inner.locals = w.locals.map((atoms) => atoms.map((atom) => (outer.set(`o${atom}`, atom), `o${atom}`)));
  items(inner, actions, -1);
  const used = [...namesIn(inner.lines.join())].filter((name) => outer.has(name));
  const locals: Atoms = used.length > 0 ? [`[${used.join()}]`] : [];
  const routine = `${w.keep()}??=${w.constant(inner.finish(['s', ...locals]))}(sim,engine)`;
  return `,undefined,${routine}${locals.length > 0 ? `,[${used.map((name) => outer.get(name)).join()}]` : ''}`;
}

/** Writes `each` for the active children of a state that `matter`. */
function children(w: Writer, state: State, matters: (state: State) => boolean, each: (child: State) => void): void {
  const within = (at: State): boolean => matters(at) || at.children.some(within);
  const label = w.name();
  w.block(`${label}:`, () => {
    for (const child of state.children.filter(within)) {
      w.block(`if(${isActive(w, child)})`, () => {
        each(child);
        if (state.type !== 'parallel') w.add(`break ${label};`);
      });
    }
  });
}

/** Only in a region can a state have been entered earlier in this phase, so that it must wait. */
function tick(w: Writer, state: State, inRegion: boolean): void {
  const label = w.name();
  const waited = inRegion ? `if(asked!==s||${w.cell(`clocks[${state.clock}]`)}!==tick)` : '';
  w.block(`${waited}${label}:`, () => {
    const { upheavals } = w;
    const holding = w.hold('false');
    w.locals = [];
    items(w, state.tick, upheavals, {
      holding,
      fire(transition) {
        const { reenter } = transition;
        const targets = heldBy(transition);
        if (!reenter)
          w.add(`if(${['true', ...targets.map((each) => isActive(w, each))].join('&&')})${holding}=true;else`);
        w.block('', () => {
          ask(w, `engine.dispatch(s,${w.constant(ruleEvent(transition))}${actionsOf(w, transition)})`);
          w.add(`break ${label};`);
        });
      },
    });
    if (w.upheavals !== upheavals) w.add(stopUnlessActive(w));
    children(
      w,
      state,
      (each) => each.tick.length > 0,
      (child) => tick(w, child, inRegion || state.type === 'parallel'),
    );
  });
}

/** Where guards can be tried with no trace left, the machine is asked only if one holds. */
function settle(w: Writer): void {
  const due = w.hold('false');
  for (const { trigger, source, guard } of w.behavior.chart.transitions) {
    if (trigger !== 'always') continue;
    w.block(`if(${isActive(w, source)})`, () => {
      const { faults, lines } = w;
      const { length } = lines;
      const [holds] = guard ? code(w, guard) : [];
      if (w.faults !== faults) lines.length = length;
      w.add(`if(${(w.faults === faults && holds) || true})${due}=true;`);
    });
  }
  w.block(`if(${due})`, () => ask(w, `engine.dispatch(s,${w.constant(SETTLE)})`));
}

function lateTick(w: Writer, state: State): void {
  const { upheavals } = w;
  items(w, state.lateTick, upheavals);
  if (w.upheavals !== upheavals) w.add(stopUnlessActive(w));
  children(
    w,
    state,
    (each) => each.lateTick.length > 0,
    (child) => lateTick(w, child),
  );
}

/** A function that gives turns from `slots[i]` on, for as long as the creatures are of one breed, and returns the next `i`. */
export function turns(w: Writer): Factory {
  const { root } = w.behavior.chart;
  w.leave = 'continue turn';
  w.clock = 'tick';
  w.block(`if(${w.cell('wake')}<=tick)`, () => ask(w, 'sim.clock=tick-1;sim.mail.deliver(s,engine);sim.clock=tick'));
  tick(w, root, false);
  settle(w);
  lateTick(w, root);
  w.lines.unshift(
    // The next creature's states are fetched a turn early, so that a mispredicted branch on them is found out at once.
    `turn:for(;i<count;i++){s=next;let states=nextStates;if(i+1<count){next=slots[i+1]|0;nextStates=${w.cell('mask', 'next')}|0}`,
    `${stopUnlessActive(w)}if(${w.cell('breed')}!==breed)break;at=0;if(eager){${BEGIN_TURN}}`,
  );
  w.add('}return i');
  const start = `i|=0;count|=0;let s=slots[i]|0,next=s,nextStates=${w.cell('mask')}|0,asked=-1;
const breed=${w.cell('breed')}|0,eager=${w.calls > 0};`;
  return w.finish(['slots', 'i', 'count'], start, 'sim.fail(s,error);return i+1');
}
