import { toSteps, toTime } from '../model/duration.ts';
import type { Declared, Variable } from '../model/field.ts';
import { literalData, literalProblem, literalValue, oneOfProblem } from '../model/literal.ts';
import { describeType, NOBODY, type Data, type SlotList, type Type, type Value, type Vec } from '../model/types.ts';
import { Fault, finite, overLimit } from './fault.ts';
import { slotsOf } from './scratch.ts';
import { WORLD, type Simulation } from './simulation.ts';
import { WORLD_FORMULA } from './corrections.ts';
import { formulaFor } from '../model/needs.ts';
import { weightOf } from '../model/expression.ts';

/** A number, boolean or timer from its stored form. A timer is told in the unit of `slot`. */
export function decode(sim: Simulation, slot: number, variable: Variable, stored: number): number | boolean {
  if (variable.type.is === 'boolean') return stored !== 0;
  return variable.timer ? toTime(Math.max(0, stored - sim.tick), sim.breedOf(slot).step) : stored;
}

export function encode(sim: Simulation, slot: number, { type, timer, min, max }: Variable, value: Value): number {
  if (type.is === 'boolean') return value ? 1 : 0;
  const number = finite(value as number);
  const clamped = number < min ? min : number > max ? max : number;
  return timer ? sim.tick + toSteps(clamped, sim.breedOf(slot).step) : clamped;
}

export function readVar(sim: Simulation, slot: number, variable: Variable): Value {
  const { numbers, texts } = sim.store;
  const { index } = variable.cell;
  switch (variable.type.is) {
    case 'string':
    case 'species':
      return texts[index]![slot]!;
    case 'vector':
    case 'tile':
      return sim.vec(numbers[index]![slot]!, numbers[index + 1]![slot]!);
    case 'creature':
      return sim.store.slotOf(numbers[index]![slot]!);
    default:
      return decode(sim, slot, variable, numbers[index]![slot]!);
  }
}

/** The range is that of the creature written to, which may differ from the one that the writer was checked against. */
export function writeVar(sim: Simulation, slot: number, name: string, value: Value): void {
  writeOwn(sim, slot, sim.breedOf(slot).profile.vars.get(name)!, value);
}

/** `variable` is from the creature's own profile. */
export function writeOwn(sim: Simulation, slot: number, variable: Variable, value: Value): void {
  const { name, type } = variable;
  const { numbers, texts } = sim.store;
  const { index } = variable.cell;
  switch (type.is) {
    case 'string':
    case 'species':
      if (type.is === 'string' && type.oneOf && !type.oneOf.includes(value as string)) {
        throw new Fault('not-one-of', oneOfProblem(name, value as string, type.oneOf));
      }
      texts[index]![slot] = value as string;
      break;
    case 'vector':
    case 'tile':
      finite((value as Vec).y);
      numbers[index]![slot] = finite((value as Vec).x);
      numbers[index + 1]![slot] = (value as Vec).y;
      break;
    case 'creature':
      numbers[index]![slot] = sim.store.handleOf(value as number);
      break;
    default:
      numbers[index]![slot] = encode(sim, slot, variable, value);
  }
}

/** The checker cannot see through a need, so the formula's cost and any ring of calls are found here. */
function readWorldFormula(sim: Simulation, need: Variable): Value {
  const formula = formulaFor(sim.plan, need);
  if (!formula) return need.initial;
  const { openFormulas } = sim;
  if (openFormulas.includes(formula))
    throw new Fault('recursion', `The world's formula "${need.name}" depends on itself, through world.${need.name}.`);
  sim.trace.corrections.add(WORLD_FORMULA);
  sim.budget.visit(weightOf(formula.cost));
  openFormulas.push(formula);
  try {
    const value = sim.engine.call(formula, WORLD, []);
    const { type } = need;
    // Its fields would be read from the wrong columns.
    if (type.is === 'creature' && sim.store.has(value as number) && !sim.breedOf(value as number).is(type.of))
      throw new Fault('wrong-type', `world.${need.name} must be ${describeType(type)}, and is another creature.`);
    return value;
  } finally {
    openFormulas.pop();
  }
}

export function readWorld(sim: Simulation, need: Variable): Value {
  const { params, vars } = sim.plan.profile;
  const field = params.get(need.name) ?? vars.get(need.name);
  if (!field) return readWorldFormula(sim, need);
  return field.is === 'param' ? sim.breedOf(WORLD).params[field.cell.index] : readVar(sim, WORLD, field);
}

export function readTile(sim: Simulation, self: number, tile: Vec, need: Variable): Value {
  const values = sim.space.tileValues?.(need.name);
  return values
    ? decode(sim, self, sim.plan.space.values!.get(need.name)!, values[sim.space.tileIndex!(tile)]!)
    : need.initial;
}

export function writeTile(sim: Simulation, self: number, tile: Vec, name: string, value: Value): void {
  sim.space.tileValues!(name)![sim.space.tileIndex!(tile)] = encode(
    sim,
    self,
    sim.plan.space.values!.get(name)!,
    value,
  );
}

export function boundedText(sim: Simulation, text: string): string {
  const { expressionLength } = sim.limits;
  if (text.length > expressionLength) throw overLimit('expressionLength', expressionLength, 'characters in one text');
  return text;
}

export function toData(sim: Simulation, type: Type, value: Value): Data {
  const { store } = sim;
  if (type.is === 'null') return null;
  if (type.is === 'creature') return store.has(value as number) ? store.id[value as number]! : null;
  if (type.is === 'set')
    return slotsOf(value as SlotList).flatMap((slot) => (store.has(slot) ? [store.id[slot]!] : []));
  const data = literalData(value);
  if (typeof data === 'number') finite(data);
  else if (Array.isArray(data)) for (const axis of data) finite(axis as number);
  return data;
}

/** Checks data from outside against a declaration. Numbers are not held to its range. A creature is an id or a name. */
export function fromData(sim: Simulation, declared: Declared, data: unknown): Value {
  const { name, type } = declared;
  const problem = literalProblem({ name, type, min: -Infinity, max: Infinity }, data);
  if (problem) throw new Fault(problem.code, problem.message);
  if (type.is === 'species' && data !== '') {
    const species = sim.model.findSpecies(data as string);
    if (type.of && !species.profile.kinds.has(type.of.key))
      throw new Fault('wrong-type', `"${name}" must be ${describeType(type)}, not "${species.id}".`);
    return species.id;
  }
  if (type.is !== 'creature' || data === null) return literalValue(type, data);
  const { population } = sim;
  let slot: number;
  if (typeof data === 'string') {
    slot = population.named(data)[0] ?? NOBODY;
    if (slot === NOBODY && !sim.plan.spawn.some((entry) => entry.name === data))
      throw new Fault('unknown-creature', `No creature is named "${data}".`);
  } else slot = type.of?.herd ? population.findMember(data as number) : population.find(data as number);
  if (slot !== NOBODY && !sim.breedOf(slot).is(type.of)) {
    throw new Fault('wrong-type', `"${name}" must be ${describeType(type)}, and ${JSON.stringify(data)} is not one.`);
  }
  return slot;
}
