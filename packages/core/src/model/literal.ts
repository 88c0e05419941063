import { didYouMean } from '../diagnostics/suggest.ts';
import type { Declared } from './field.ts';
import { describeType, NOBODY, type Data, type Table, type Type, type Value } from './types.ts';

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

function fits(type: Type, data: unknown): boolean {
  switch (type.is) {
    case 'number':
      return Number.isFinite(data);
    case 'boolean':
      return typeof data === 'boolean';
    case 'string':
    case 'species':
      return typeof data === 'string';
    case 'vector':
    case 'tile':
      return (
        Array.isArray(data) && data.length === 2 && data.every(type.is === 'tile' ? Number.isInteger : Number.isFinite)
      );
    case 'creature':
      return data === null || typeof data === 'string' || Number.isInteger(data);
    case 'table':
      return isRecord(data) && Object.values(data).every((entry) => fits(type.value, entry));
    default:
      return type.is === 'error';
  }
}

export const oneOfProblem = (name: string, text: string, oneOf: readonly string[]): string =>
  `"${name}" must be one of ${oneOf.map((option) => `"${option}"`).join(', ')}, not "${text}".${didYouMean(text, oneOf)}`;

const numbersIn = (data: unknown): number[] =>
  typeof data === 'number' ? [data] : isRecord(data) ? Object.values(data).flatMap(numbersIn) : [];

/** Why plain data cannot be a value of a field, if it cannot. */
export function literalProblem(
  { name, type, min, max }: Declared,
  data: unknown,
): { code: string; message: string } | undefined {
  if (!fits(type, data)) {
    const shown = typeof data === 'number' ? String(data) : (JSON.stringify(data) ?? 'nothing').slice(0, 60);
    let code = 'wrong-type';
    let hint = type.is === 'vector' || type.is === 'tile' ? ' Write it as [x, y].' : '';
    if (typeof data === 'string' && type.is === 'number' && /^\s*-?[\d.,]+\s*$/.test(data)) {
      code = 'quoted-number';
      hint = ` Write the number without quotes${data.includes(',') ? ', and with a decimal point in place of the comma' : ''}.`;
    } else if (type.is === 'boolean' && (data === 'true' || data === 'false')) hint = ' Write it without quotes.';
    const wanted =
      type.is === 'table' ? `a table whose every value is ${describeType(type.value)}` : describeType(type);
    return { code, message: `"${name}" must be ${wanted}, not ${shown}.${hint}` };
  }
  if (type.is === 'string' && type.oneOf && !type.oneOf.includes(data as string)) {
    return { code: 'not-one-of', message: oneOfProblem(name, data as string, type.oneOf) };
  }
  const outside = type.is === 'creature' ? undefined : numbersIn(data).find((number) => number < min || number > max);
  if (outside === undefined) return undefined;
  return {
    code: 'out-of-range',
    message: `"${name}" is ${outside}, ${outside < min ? `below its minimum of ${min}` : `above its maximum of ${max}`}.`,
  };
}

/** Data that fits `type`, as a value. A creature needs a world to be found in, so here it is nobody. */
export function literalValue(type: Type, data: unknown): Value {
  if (type.is === 'creature') return NOBODY;
  if (Array.isArray(data)) return { x: data[0], y: data[1] };
  if (type.is === 'table' && isRecord(data)) {
    return new Map(Object.entries(data).map(([key, entry]) => [key, literalValue(type.value, entry)])) as Table;
  }
  return data as Value;
}

/** The inverse of `literalValue`, for all but creatures and sets. */
export function literalData(value: Value): Data {
  if (value instanceof Map) return Object.fromEntries(Array.from(value, ([key, entry]) => [key, literalData(entry)]));
  if (value && typeof value === 'object') return 'x' in value ? [value.x + 0, value.y + 0] : null;
  // Adding 0 turns -0 into 0, as JSON would.
  return typeof value === 'number' ? value + 0 : (value ?? null);
}

export function zeroOf(type: Type): Data {
  const zeros: Partial<Record<Type['is'], Data>> = {
    number: 0,
    boolean: false,
    string: '',
    species: '',
    vector: [0, 0],
    tile: [0, 0],
    table: {},
  };
  return (type.is === 'string' ? type.oneOf?.[0] : undefined) ?? zeros[type.is] ?? null;
}
