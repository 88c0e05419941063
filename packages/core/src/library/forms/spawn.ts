import type { Span } from '../../base/diagnostics/span.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { ownerOf, scalar, value as compileValue } from '../../engines/compiler/expressions.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Frame, Interpreter } from '../../engines/interpreter/interpreter.ts';
import type { Site } from '../../language/check/checker.ts';
import { coerce } from '../../language/check/coerce.ts';
import { checkExpr, isBroken } from '../../language/check/expressions.ts';
import { checkFieldOf } from '../../language/check/names.ts';
import { broken, mistake, node } from '../../language/check/scope.ts';
import type { State } from '../../language/model/chart.ts';
import type { Expr, ExprBody, ExprOf, NamedExpr } from '../../language/model/expression.ts';
import type { Kind } from '../../language/model/kind.ts';
import type { Profile } from '../../language/model/species.ts';
import { NOBODY, NUMBER, type Vec } from '../../language/model/types.ts';
import type { Syntax, SyntaxOf } from '../../language/syntax/parse.ts';
import { spawn, type SpawnRequest } from '../../runtime/operations/spawn.ts';
import { Fault, finite, overLimit } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { WORLD } from '../../runtime/state/world-state.ts';
import type { Form } from '../define/library.ts';
import { checkCreature, checkStateName, entriesOf, quoted } from './arguments.ts';

function checkStartingValues(site: Site, syntax: Syntax, kind: Kind | undefined): NamedExpr[] {
  return entriesOf(site, syntax).map(({ key, value }) => {
    const name = key.text;
    if (!kind)
      return {
        name,
        value: mistake(
          site,
          key,
          'unknown-field',
          'This could be any species, so its variables are not known. Declare it with "of".',
        ),
      };
    const field = checkFieldOf(site, kind, key);
    if (field?.is === 'var' && field.type.is === 'memory')
      return { name, value: mistake(site, key, 'not-writable', 'A memory cannot be handed on.') };
    if (field?.is === 'var') return { name, value: coerce(site, checkExpr(site, value), field.type, `"${name}"`) };
    return { name, value: field ? mistake(site, key, 'not-writable', `"${name}" is not a variable.`) : broken(key) };
  });
}

const SPAWN_OPTIONS = ['count', 'at', 'state', 'vars', 'members', 'territory'];

function checkSpawn(site: Site, syntax: SyntaxOf<'call'>): Expr {
  const given = checkExpr(site, syntax.args[0]!);
  const species = coerce(
    site,
    given,
    { is: given.type.is === 'creature' ? 'creature' : 'species' },
    'What spawn() makes',
  );
  if (isBroken(species)) return species;
  const kind = species.type.of;
  if (species.op === 'literal') site.draft.spawns.add(species.value as string);
  const body: ExprBody = { op: 'spawn', species, vars: [] };
  for (const { key, value } of entriesOf(site, syntax.args[1])) {
    if (key.text === 'at') body.at = coerce(site, checkExpr(site, value), 'place', '"at"');
    else if (key.text === 'count') body.count = coerce(site, checkExpr(site, value), NUMBER, '"count"');
    else if (key.text === 'territory') body.territory = checkCreature(site, value, '"territory"').creature;
    else if (key.text === 'vars') body.vars = checkStartingValues(site, value, kind);
    else if (key.text === 'state') {
      body.state = quoted(site, value, 'state');
      if (body.state !== undefined) checkStateName(site, value, species, body.state);
    } else if (key.text === 'members') {
      const members = checkExpr(site, value);
      body.members =
        members.type.is === 'creature' && members.type.of?.herd
          ? members
          : coerce(site, members, NUMBER, '"members", unless it is a member,');
    } else
      mistake(
        site,
        key,
        'unknown-key',
        `spawn() has no option "${key.text}".${didYouMean(key.text, SPAWN_OPTIONS) || ' Variables go in vars: { … }.'}`,
      );
  }
  if (body.count && body.members?.type.is === 'creature')
    return mistake(site, body.count, 'wrong-arguments', 'One member cannot go to several herds. Leave out "count".');
  return node(syntax, { is: 'creature', of: kind }, body);
}

let depth = 0;

/** Gives nobody, and a warning, where there is no room. */
function spawnFromAction(sim: Simulation, self: number, profile: Profile, request: SpawnRequest, span: Span): number {
  sim.budget.spawn();
  if (depth >= sim.limits.depth) throw overLimit('depth', sim.limits.depth, 'spawns inside one another');
  if (!request.at && request.territory === undefined && self !== WORLD) {
    const at = (request.at = sim.scratch.blankVec());
    at.x = sim.store.x[self]!;
    at.y = sim.store.y[self]!;
  }
  depth++;
  try {
    const slot = spawn(sim, profile, request);
    if (typeof slot === 'number') return slot;
    sim.trace.warn(self, 'no-room', `A "${profile.species!.label}" was not spawned: ${slot}`, span);
    return NOBODY;
  } finally {
    depth--;
  }
}

function stateNamed(profile: Profile, name: string): State {
  const state = profile.behavior.chart.named.get(name)?.[0];
  if (!state) throw new Fault('unknown-state', `"${profile.behavior.id}" has no state "${name}".`);
  return state;
}

/** What the first argument of `spawn` stands for: a species' id, or a creature to take after. */
function profileToSpawn(sim: Simulation, species: string | number): Profile {
  const profile =
    typeof species === 'string' ? sim.model.species.get(species)?.profile : sim.archetypeOf(species).profile;
  if (!profile?.species)
    throw new Fault(
      'unknown-species',
      typeof species === 'string' ? `There is no species "${species}".` : 'Only a creature can be copied.',
    );
  return profile;
}

function run(interpreter: Interpreter, expr: ExprOf<'spawn'>, frame: Frame): number {
  const { sim } = interpreter;
  const { species, members } = expr;
  const valueOf = (part: Expr) => interpreter.value(part, frame);
  const creature = (part: Expr) => interpreter.owner(part, frame);
  const profile = profileToSpawn(
    sim,
    species.type.is === 'creature' ? creature(species) : (valueOf(species) as string),
  );
  const count = expr.count ? finite(valueOf(expr.count) as number) : 1;
  const request = {
    at: expr.at && (valueOf(expr.at) as Vec),
    territory: expr.territory && creature(expr.territory),
    members: members && (members.type.is === 'number' ? { data: valueOf(members) as number } : creature(members)),
    state: expr.state === undefined ? undefined : stateNamed(profile, expr.state),
    vars: new Map(expr.vars.map(({ name, value }) => [name, valueOf(value)])),
  };
  let last = NOBODY;
  for (let made = 1; made <= count; made++)
    last = spawnFromAction(sim, frame.self, profile, request, interpreter.span!);
  return last;
}

function compile(w: Writer, { species, count, at, territory, members, state, vars }: ExprOf<'spawn'>): Atoms {
  const source = species.type.is === 'creature' ? ownerOf(w, species) : scalar(w, species);
  const profile = w.hold(w.call({ profileToSpawn }, 'sim', source), 'profile');
  const times = count ? w.finite(scalar(w, count)) : '1';
  const options = {
    at: at && w.hold(w.pack(compileValue(w, at)), 'at'),
    territory: territory && ownerOf(w, territory),
    members: members && (members.type.is === 'number' ? `{ data: ${scalar(w, members)} }` : ownerOf(w, members)),
    state: state === undefined ? state : w.hold(w.call({ stateNamed }, profile, w.constant(state)), 'state'),
  };
  const values = vars.map(({ value }) => w.pack(compileValue(w, value)));
  // A request is read before any other code runs, so one will do, unless it must last over several spawns.
  const blank = `{ ${Object.keys(options)
    .map((key) => `${key}: undefined`)
    .join(', ')}, vars: new Map() }`;
  const request = count ? w.hold(blank, 'request') : w.keep(blank, 'request');
  for (const [key, source] of Object.entries(options))
    if (source || key === 'at') w.add(`${request}.${key} = ${source};`);
  vars.forEach(({ name }, i) => w.add(`${request}.vars.set(${w.constant(name)}, ${values[i]});`));
  const last = w.hold(`${NOBODY}`, 'spawned');
  w.add(`
    for (let made = 1; made <= ${times}; made++) {
      ${last} = ${w.call({ spawnFromAction }, 'sim', 'self', profile, request, w.span)};
    }
  `);
  w.afterWorldChange();
  return [last];
}

export const spawnForm: Form<'spawn'> = {
  words: [
    {
      op: 'spawn',
      name: 'spawn',
      args: ['species: species or creature', 'options?: { count, at, state, vars, members, territory }'],
      returns: 'creature',
      effect: 'action',
      description:
        'Makes a creature of a species, or one like another, and gives it. With `count`, it gives the last. Without room, it warns and gives null.',
    },
  ],
  acts: true,
  allocates: true,
  check: checkSpawn,
  run,
  compile,
};
