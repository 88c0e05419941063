import type { Data } from '../../base/data.ts';
import { inUnit, toTime, type Duration } from '../../base/duration.ts';
import type { Behavior } from '../../language/model/behavior.ts';
import type { Initial, Parameter, Variable } from '../../language/model/field.ts';
import type { Kind } from '../../language/model/kind.ts';
import type { Profile } from '../../language/model/species.ts';
import type { DeclaredType, TypeTable } from '../../language/model/type-table.ts';
import type { Declared, Value } from '../../language/model/types.ts';
import type { WorldPlan } from '../../language/model/world.ts';
import type { Grid } from './grid.ts';

/** A parameter changed while the world runs. */
export interface Override {
  /** `world`, a species' full id, or the key of a behavior's or trait's kind. */
  readonly target: string;
  readonly name: string;
  readonly value: Data;
}

export function isTargetOf(profile: Profile, target: string): boolean {
  if (profile.species) return profile.species.id === target || profile.kinds.has(target);
  return target === 'world' && profile.behavior.definition.kind === 'world';
}

// Where `Archetype.numbers` keeps a parameter, and the range of a variable, by `Cell.index`.
export const paramAt = (index: number): number => 3 * index;
export const minAt = (index: number): number => 3 * index + 1;
export const maxAt = (index: number): number => 3 * index + 2;

export const finiteRange = ({ min, max }: Declared): number[] => [
  Math.max(min, -Number.MAX_VALUE),
  Math.min(max, Number.MAX_VALUE),
];

/** A profile at work in one world: what its creatures share. */
export class Archetype {
  readonly index: number;
  readonly profile: Profile;
  readonly behavior: Behavior;
  /** A step's length in the behavior's unit, as a fraction and as a number. */
  readonly step: Duration;
  readonly dt: number;
  /** Its place in the world's `order`. */
  readonly group: number;
  /** By `Cell.index`, with live overrides applied. */
  readonly params: Value[] = [];
  /** For generated code: the parameters, and the ranges of the variables, whose types are stored as one number. */
  readonly numbers: Float64Array;
  /** Its variables, with how each starts. */
  readonly starts: readonly { variable: Variable; initial: Initial }[];
  /** The id of the configuration in which its creatures are made. */
  unborn = 0;
  /** The grids that its creatures are filed in. */
  grids: Grid[] = [];

  constructor(index: number, profile: Profile, plan: WorldPlan, types: TypeTable<{ encode?: unknown } & DeclaredType>) {
    this.index = index;
    this.profile = profile;
    this.behavior = profile.behavior;
    this.step = inUnit(plan.step, this.behavior.unit);
    this.dt = toTime(1, this.step);
    const group = plan.order.findIndex((kind) => this.is(kind));
    this.group = group < 0 ? plan.order.length : group;
    const fields = [...profile.params.values(), ...profile.vars.values()];
    this.numbers = new Float64Array(paramAt(fields.reduce((most, { cell }) => Math.max(most, cell.index + 1), 0)));
    for (const variable of profile.vars.values())
      if (types.storing(variable).encode) this.numbers.set(finiteRange(variable), minAt(variable.cell.index));
    this.starts = Array.from(profile.vars, ([name, variable]) => ({ variable, initial: profile.initials.get(name)! }));
  }

  is(kind: Kind | undefined): boolean {
    return kind === undefined || this.profile.kinds.has(kind.key);
  }

  /** `encode` gives a parameter's value as a number, for a type that is stored as one. */
  applyOverrides(
    overrides: readonly Override[],
    types: TypeTable,
    encode: (param: Parameter, value: Value) => number,
  ): void {
    for (const param of this.profile.params.values()) this.params[param.cell.index] = param.value;
    for (const { target, name, value } of overrides) {
      const param = isTargetOf(this.profile, target) ? this.profile.params.get(name) : undefined;
      if (param) this.params[param.cell.index] = types.fromJson(param.type, value);
    }
    for (const param of this.profile.params.values())
      this.numbers[paramAt(param.cell.index)] = encode(param, this.params[param.cell.index]);
  }
}
