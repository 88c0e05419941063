/** A value in generated code: one name or literal, two for a vector or tile, none for nothing. */
export type Atoms = readonly string[];

/** The lines of a template, without its blank first and last one, and without the indent that they share. */
export function linesOf(template: string): string[] {
  if (!template.includes('\n')) return template ? [template] : [];
  const lines = template.split('\n').filter((line) => line.trim() !== '');
  const shared = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  return lines.map((line) => line.slice(shared));
}

/** Builds indented JavaScript. It knows nothing of worlds. Any value that is not a plain number goes in through `constant`. */
export class SourceBuilder {
  readonly lines: string[] = [];
  /** The values that the code refers to, with their names there. */
  readonly constants: { name: string; value: unknown }[] = [];
  private readonly named = new Map<unknown, string>();
  /** The locals of `holdOnce` that are in reach, by their source. */
  protected held: ReadonlyMap<string, string> = new Map();
  private indent = '';
  private names = 0;

  add(template: string): void {
    for (const line of linesOf(template)) this.lines.push(this.indent + line);
  }

  /** A new name. `role` is ours, and never comes from content. */
  name(role: string): string {
    return `${role}${this.names++}`;
  }

  /** Puts a value in a new local. */
  hold(source: string, role = 'value'): string {
    const name = this.name(role);
    this.add(`let ${name} = ${source};`);
    return name;
  }

  /** For a source that always gives the same. Neither its locals nor the result may be set again. */
  holdOnce(source: string, role: string): string {
    if (!this.held.has(source)) this.held = new Map(this.held).set(source, this.hold(source, role));
    return this.held.get(source)!;
  }

  set(names: Atoms, values: Atoms): void {
    names.forEach((name, i) => this.add(`${name} = ${values[i]};`));
  }

  /** With no head, a block only ends the life of its locals. */
  block(head: string, body: () => unknown): void {
    const { indent, held } = this;
    this.add(head ? `${head} {` : '{');
    this.indent += '  ';
    body();
    this.indent = indent;
    this.held = held;
    this.add('}');
  }

  /** Writes `body`, and then puts what `opening` writes before it. */
  afterOpening(body: () => void, opening: () => void): void {
    const start = this.lines.length;
    body();
    const written = this.lines.splice(start);
    opening();
    for (const line of written) this.lines.push(line);
  }

  /** With no test, just the body. */
  when(test: string | undefined, body: () => unknown): void {
    if (test === undefined) body();
    else this.block(`if (${test})`, body);
  }

  /** Straight after the block of an `if`. */
  otherwise(body: () => unknown): void {
    this.lines.pop();
    this.block('} else', body);
  }

  constant(value: unknown, role = typeof value === 'string' ? 'text' : 'constant'): string {
    if (typeof value === 'number') return Object.is(value, -0) ? '(-0)' : value < 0 ? `(${value})` : `${value}`;
    if (typeof value === 'boolean' || value === undefined) return `${value}`;
    return this.named.get(value) ?? this.bring(value, this.name(role));
  }

  /** A number that stays out of the source, which then holds for content in which it is another. */
  datum(value: number, role: string): string {
    const name = this.name(role);
    this.constants.push({ name, value });
    return name;
  }

  /** Brings a function in under its own name, as in `use({ readVar })`. A minifier keeps the key. */
  use(named: Readonly<Record<string, unknown>>): string {
    const [name, value] = Object.entries(named)[0]!;
    return this.named.get(value) ?? this.bring(value, name);
  }

  private bring(value: unknown, name: string): string {
    this.constants.push({ name, value });
    this.named.set(value, name);
    return name;
  }
}
