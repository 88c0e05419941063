import type { Span } from '../../base/diagnostics/span.ts';

type KeyOf<T> = T extends readonly unknown[] ? never : T extends object ? keyof T & string : never;
type ValueAt<T, K> = T extends readonly unknown[]
  ? never
  : T extends object
    ? K extends keyof T
      ? Exclude<T[K], undefined>
      : never
    : never;
type ItemOf<T> = T extends readonly (infer Item)[] ? Item : never;

function sizeOf(value: unknown, children: Doc['children']): number {
  let size = typeof value === 'string' ? 1 + (value.length >> 5) : 1;
  children?.forEach((child: Doc, key: string | number) => {
    size += child.size + (typeof key === 'string' ? key.length >> 5 : 0);
  });
  return size;
}

/** A JSON value that remembers where it was written and what it replaced. Immutable, so merges share subtrees. */
export class Doc<T = unknown> {
  readonly value: T;
  readonly span: Span;
  /** The key that this value stands under; its own span in an array or at the top. */
  readonly keySpan: Span;
  readonly children: ReadonlyMap<string, Doc> | readonly Doc[] | undefined;
  readonly replaced: Doc | undefined;
  /** How many values it holds, itself included. Long texts and keys count as several. */
  readonly size: number;

  constructor(value: T, span: Span, more: Partial<Pick<Doc, 'keySpan' | 'children' | 'replaced' | 'size'>> = {}) {
    this.value = value;
    this.span = span;
    this.keySpan = more.keySpan ?? span;
    this.children = more.children;
    this.replaced = more.replaced;
    this.size = more.size ?? sizeOf(value, more.children);
  }

  /** Wraps a value that no file holds, such as an argument from the game; all of it is placed at `span`. */
  static of<T>(value: T, span: Span): Doc<T> {
    if (typeof value !== 'object' || value === null) return new Doc(value, span);
    const children = Array.isArray(value)
      ? value.map((item) => Doc.of(item, span))
      : new Map(
          Object.entries(value).flatMap(([key, item]) =>
            item === undefined ? [] : [[key, Doc.of(item, span)] as const],
          ),
        );
    return new Doc(value, span, { children });
  }

  get<K extends KeyOf<T>>(key: K): Doc<ValueAt<T, K>> | undefined {
    return this.children instanceof Map ? this.children.get(key) : undefined;
  }

  /** An object's entries in file order. */
  entries(): [string, Doc<ValueAt<T, KeyOf<T>>>][] {
    return this.children instanceof Map ? [...this.children] : [];
  }

  items(): Doc<ItemOf<T>>[] {
    return Array.isArray(this.children) ? this.children : [];
  }

  /** For keys that take one value or a list of them. */
  list(): Doc<ItemOf<T> | Exclude<T, readonly unknown[]>>[] {
    return Array.isArray(this.children) ? this.children : [this as never];
  }

  /** Picks one side of a union, once the caller has looked at the value. */
  as<U>(): Doc<U> {
    return this as never;
  }
}
