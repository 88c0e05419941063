import { heldBy, type Item, type State, type Transition } from '../../language/model/chart.ts';
import { ruleEvent, SETTLE } from '../../language/model/event-names.ts';
import { codesIn, nodesOf } from '../../language/model/walk.ts';
import { MASKED_STATES } from '../../runtime/state/configuration.ts';
import { ACTIVE } from '../../runtime/state/store.ts';
import { deliverEvents } from '../../runtime/step/deliver.ts';
import { takeTurn, type TickList } from '../../runtime/step/turn.ts';
import { items, UNCHECKED, type Ticking } from './actions.ts';
import { code } from './expressions.ts';
import { link, type Factory } from './link.ts';
import { Writer } from './writer.ts';

// In the source written here, `states` is the mask of the active states, and `asked` is the last creature whose
// machine was asked. A turn that never calls the runtime is not `eager`: it resets the budget only before it asks.

const isActive = (w: Writer, { index }: State): string =>
  index < MASKED_STATES
    ? `(states & ${1 << index}) !== 0`
    : `sim.configurations.byId[${w.cell('configuration')}].active[${index}] === 1`;

const stopUnlessActive = (w: Writer): string => `if (${w.cell('status')} !== ${ACTIVE}) continue turn;`;

function askMachine(w: Writer, call: string): void {
  w.add(`
    if (!eager && asked !== self) {
      sim.beginTurn();
      sim.clock = tick;
    }
    asked = self;
    ${call};
    ${w.rebind}
    ${stopUnlessActive(w)}
    states = ${w.cell('mask')};
  `);
}

/** Writes a list that is part of the turn itself, which ends if the list has stopped the creature. */
function list(w: Writer, actions: readonly Item[], ticking?: Ticking): void {
  const checkedAt = w.worldChanges;
  w.locals = [];
  items(w, actions, checkedAt, ticking);
  if (w.worldChanges !== checkedAt) w.add(stopUnlessActive(w));
}

/** A rule's actions run inside its transition, so they are a function, which is handed the locals that it reads. */
function actionArguments(w: Writer, { actions }: Transition): string[] {
  if (actions.length === 0) return [];
  const inner = new Writer(w.sim, w.tables, w.behavior);
  const handed = new Map<string, string>();
  for (const node of codesIn(actions).flatMap(({ expr }) => nodesOf(expr))) {
    if (node.op !== 'local' || !w.locals[node.index]) continue;
    inner.locals[node.index] ??= w.locals[node.index]!.map((atom) => {
      const name = inner.name('outer');
      handed.set(name, atom);
      return name;
    });
  }
  items(inner, actions, UNCHECKED);
  const asList = (names: Iterable<string>) => (handed.size > 0 ? [`[${[...names].join(', ')}]`] : []);
  const factory = link(inner, { name: 'ruleActions', parameters: ['self', ...asList(handed.keys())] });
  const linked = `(${w.keep('undefined', 'actions')} ??= ${w.constant(factory, 'linkActions')}(sim, engine))`;
  return ['undefined', linked, ...asList(handed.values())];
}

const isInRegion = ({ parent }: State): boolean =>
  parent !== undefined && (parent.type === 'parallel' || isInRegion(parent));

function tick(w: Writer, state: State, inside: () => void): void {
  const label = w.name('tick');
  // Only in a region can a state have been entered earlier in this phase, so that it must wait.
  const hasWaited = isInRegion(state) ? `if (asked !== self || ${w.cell(`clocks[${state.clock}]`)} !== tick) ` : '';
  w.block(`${hasWaited}${label}:`, () => {
    const holding = w.hold('false', 'holding');
    const dispatch = (transition: Transition) => {
      const args = ['self', w.constant(ruleEvent(transition), 'event'), ...actionArguments(w, transition)];
      askMachine(w, `engine.dispatch(${args.join(', ')})`);
      w.add(`break ${label};`);
    };
    const fire = (transition: Transition) => {
      if (transition.reenter) return dispatch(transition);
      const isThere = heldBy(transition).map((target) => isActive(w, target));
      w.when(isThere.join(' && ') || 'true', () => w.set([holding], ['true']));
      w.otherwise(() => dispatch(transition));
    };
    list(w, state.tick, { holding, fire });
    inside();
  });
}

/** Where guards can be tried with no trace left, the machine is asked only if one holds. */
function settle(w: Writer): void {
  const always = w.behavior.chart.transitions.filter(({ trigger }) => trigger === 'always');
  if (always.length === 0) return;
  const due = w.hold('false', 'due');
  for (const { source, guard } of always) {
    w.when(isActive(w, source), () => {
      const { faults } = w;
      const { length } = w.lines;
      const holds = guard && code(w, guard)[0];
      const leavesTrace = w.faults !== faults;
      if (leavesTrace) w.lines.length = length;
      w.when(leavesTrace ? undefined : holds, () => w.set([due], ['true']));
    });
  }
  w.when(due, () => askMachine(w, `engine.dispatch(self, ${w.constant(SETTLE, 'event')})`));
}

function forActiveChildren(w: Writer, state: State, key: TickList, visit: (child: State) => void): void {
  const matters = (each: State): boolean => each[key].length > 0 || each.children.some(matters);
  const children = state.children.filter(matters);
  if (children.length === 0) return;
  const label = w.name('children');
  w.block(`${label}:`, () => {
    for (const child of children) {
      w.when(isActive(w, child), () => {
        visit(child);
        if (state.type !== 'parallel') w.add(`break ${label};`);
      });
    }
  });
}

/** A function that gives turns from `slots[i]` on, for as long as the creatures are of one archetype, and returns the next `i`. */
export function writeTurns(w: Writer): Factory {
  w.leave = 'continue turn';
  w.clock = 'tick';
  w.block('turn: for (; i < count; i++)', () => {
    // The next creature's states are fetched a turn early, so that a mispredicted branch on them is found out at once.
    w.add(`
      self = next;
      let states = nextStates;
      if (i + 1 < count) {
        next = slots[i + 1] | 0;
        nextStates = ${w.cell('mask', 'next')} | 0;
      }
      ${stopUnlessActive(w)}
      if (${w.cell('archetype')} !== archetype) break;
      site = 0;
      if (eager) {
        sim.beginTurn();
        sim.clock = tick;
      }
    `);
    takeTurn(w.behavior.chart.root, {
      deliverEvents: () =>
        w.when(`${w.cell('wake')} <= tick`, () => askMachine(w, `${w.use({ deliverEvents })}(sim, self, engine)`)),
      tick: (state, inside) => tick(w, state, inside),
      settle: () => settle(w),
      lateTick: (state) => list(w, state.lateTick),
      forActiveChildren: (state, key, visit) => forActiveChildren(w, state, key, visit),
    });
  });
  w.add('return i;');
  return link(w, {
    name: 'turns',
    parameters: ['slots', 'i', 'count'],
    start: `
      i |= 0;
      count |= 0;
      let self = slots[i] | 0;
      let next = self;
      let nextStates = ${w.cell('mask')} | 0;
      let asked = -1;
      const archetype = ${w.cell('archetype')} | 0;
      const eager = ${w.calls > 0};
    `,
    onFault: `
      sim.fail(self, error);
      return i + 1;
    `,
  });
}
