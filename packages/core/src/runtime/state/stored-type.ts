import type { Data } from '../../base/data.ts';
import type { Variable } from '../../language/model/field.ts';
import type { DeclaredType } from '../../language/model/type-table.ts';
import type { Declared, Value } from '../../language/model/types.ts';
import type { WorldState } from './world-state.ts';

/** The runtime's facet of a value type: how it is stored, compared, saved and shown. */
export interface StoredType extends DeclaredType {
  /** For a type with `storage`. `variable` is from the profile of the creature that is written to. */
  read?(state: WorldState, slot: number, variable: Variable): Value;
  write?(state: WorldState, slot: number, variable: Variable, value: Value): void;
  /** For a type that is stored as one number, which a tile can then hold too. Times are in the unit of `slot`. */
  decode?(state: WorldState, slot: number, stored: number): Value;
  encode?(state: WorldState, slot: number, value: Value, range: Declared): number;
  /** Default: `===`. */
  equal?(state: WorldState, a: Value, b: Value): boolean;
  /** In place of `toJson` and `fromJson`, where it takes a world. `data` has the right form. Both may fault. */
  toData?(state: WorldState, value: Value): Data;
  fromData?(state: WorldState, data: Data, declared: Declared): Value;
  /** For the debugger, where the JSON would mean little to a person. */
  show?(state: WorldState, value: Value): { value: Data; result: string };
}
