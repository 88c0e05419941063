import { mix } from './chance.ts';

const bits = new DataView(new ArrayBuffer(8));

/** Has the digest of `items.map(make)`, but only one of those is in memory at a time. */
export class MappedList<T> {
  readonly items: readonly T[];
  readonly make: (item: T) => unknown;

  constructor(items: readonly T[], make: (item: T) => unknown) {
    this.items = items;
    this.make = make;
  }
}

/** 64 bits of a JSON value, as hex. The order of keys does not matter, nor keys whose value is `undefined`. */
export function digest(value: unknown): string {
  let a = 0x6a09e667;
  let b = 0x3c6ef372;
  const feed = (word: number): void => {
    a = mix(a ^ word);
    b = mix(b + word + a);
  };
  const walk = (part: unknown): void => {
    if (typeof part === 'number' && Number.isFinite(part)) {
      bits.setFloat64(0, part + 0);
      feed(1);
      feed(bits.getInt32(0));
      feed(bits.getInt32(4));
    } else if (typeof part === 'string') {
      feed(2 + part.length * 8);
      for (let i = 0; i < part.length; i++) feed(part.charCodeAt(i));
    } else if (Array.isArray(part)) {
      feed(3 + part.length * 8);
      for (const item of part) walk(item);
    } else if (part instanceof MappedList) {
      feed(3 + part.items.length * 8);
      for (const item of part.items) walk(part.make(item));
    } else if (typeof part === 'object' && part !== null) {
      const object = part as Record<string, unknown>;
      const keys = Object.keys(object).filter((key) => object[key] !== undefined);
      feed(4 + keys.length * 8);
      for (const key of keys.sort()) {
        walk(key);
        walk(object[key]);
      }
    } else feed(part === true ? 5 : part === false ? 6 : 7);
  };
  walk(value);
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
