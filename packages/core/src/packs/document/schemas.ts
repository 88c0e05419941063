import { isRecord } from '../../base/data.ts';
import { withSupplied, type Format, type SchemaError, type Validator } from '../schema/format.ts';
import { definitions, validators } from '../schema/generated/validators.ts';
import type { SchemaName } from '../schema/kinds.ts';
import { mapParts, nameIn, type Shape } from '../schema/shape.ts';
import { objectBranch } from './branches.ts';

/** The schemas of the files, joined with the spaces and types of one library. */
export class Schemas {
  private readonly format: Format;
  private readonly linked = new Map<string, Shape>();

  constructor(format: Format) {
    this.format = format;
  }

  /** It holds no `$ref`, but the shapes themselves, so a state's shape contains itself. */
  shape(name: SchemaName): Shape {
    return this.named(name);
  }

  /** What ajv finds wrong with a value. Its `space` goes to the validator of the space that it was meant as. */
  errors(name: SchemaName, value: unknown): readonly SchemaError[] {
    const errors = this.run(validators[name], value);
    const spaces = this.shape(name).properties?.['space'];
    const space = isRecord(value) && value['space'];
    if (!spaces || !isRecord(space)) return errors;
    const { validate } = this.format.spaces[spaces.anyOf!.indexOf(objectBranch(spaces, space)!)]!;
    const inSpace = this.run(validate, space).map((each) => ({ ...each, instancePath: `/space${each.instancePath}` }));
    return [...errors, ...inSpace];
  }

  private run(validate: Validator, value: unknown): readonly SchemaError[] {
    return validate.call(this.format, value) ? [] : validate.errors!;
  }

  private named(name: string): Shape {
    let shape = this.linked.get(name);
    if (!shape) {
      // It is entered before it is filled, since its parts may lead back to it.
      this.linked.set(name, (shape = {}));
      Object.assign(shape, this.link(withSupplied(definitions[name]!, this.format)));
    }
    return shape;
  }

  private link(shape: Shape): Shape {
    if (shape.$ref) return this.named(nameIn(shape.$ref));
    const linked = mapParts(shape, (part) => this.link(part));
    return shape.settings ? { ...linked, settings: this.link(shape.settings) } : linked;
  }
}
