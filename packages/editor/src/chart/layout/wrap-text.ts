export type Face = 'name' | 'text' | 'trigger';

/** The width in pixels of a line of text. */
export type Measure = (text: string, face: Face) => number;

/** One line of a label: the part that names the trigger, then the rest. */
export interface Line {
  trigger: string;
  text: string;
}

export interface Wrapped {
  lines: Line[];
  width: number;
  /** Characters left out. */
  lost: number;
}

/** No label is long enough to show more, so the rest is never measured. */
const LONGEST = 240;

/** A word may be this much wider than a line before it is broken. */
const STRETCH = 1.45;

/** Cuts a text to a width, with an ellipsis if anything had to go. */
export function shorten(text: string, width: number, measure: (text: string) => number): string {
  if (text.length <= LONGEST && measure(text) <= width) return text;
  const letters = Array.from(text.slice(0, LONGEST));
  let low = 0;
  for (let high = letters.length; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (measure(`${letters.slice(0, middle).join('')}…`) <= width) low = middle;
    else high = middle - 1;
  }
  return `${letters.slice(0, low).join('').trimEnd()}…`;
}

/** Fills lines with pieces. A piece too wide for a line of its own is broken at the next finer joint. */
function fill(trigger: string, text: string, width: number, measure: Measure, joints: RegExp[]): Line[] {
  const lines: Line[] = [{ trigger: '', text: '' }];
  const place = (piece: string, part: keyof Line, level: number): void => {
    const line = lines.at(-1)!;
    const longer = { ...line, [part]: line[part] + piece };
    if (widthOf(longer, measure) <= width) return void (lines[lines.length - 1] = longer);
    const alone = { trigger: '', text: '', [part]: piece };
    const joint = joints[level];
    const room = joint === FINER[0] ? width : width * STRETCH;
    if (joint && widthOf(alone, measure) > room) for (const bit of piece.split(joint)) place(bit, part, level + 1);
    else if (line.trigger || line.text) lines.push(alone);
    else lines[lines.length - 1] = alone;
  };
  if (trigger) place(`${trigger.slice(0, LONGEST)} `, 'trigger', 0);
  for (const clause of text.slice(0, LONGEST).split(joints[0]!)) place(clause, 'text', 1);
  return lines;
}

const widthOf = ({ trigger, text }: Line, measure: Measure): number =>
  measure(text ? trigger : trigger.trimEnd(), 'trigger') + measure(text.trimEnd(), 'text');

const CLAUSES = /(?<= )(?=&& |\|\| )/;
// An operator stays with the word after it.
const FINER = [/(?<= )(?<!(?:&&|\|\||[<>=…/]) )/, /(?<= )/, /(?<=[.(_-])|(?<=[a-z])(?=[A-Z])/, /(?:)/u];

/** Breaks between clauses if that costs no extra line, and otherwise between words. */
export function wrapText(trigger: string, text: string, width: number, most: number, measure: Measure): Wrapped {
  const byClause = fill(trigger, text, width, measure, [CLAUSES, ...FINER]);
  const byWord = fill(trigger, text, width, measure, [FINER[0]!, ...FINER]);
  const all = byClause.length <= byWord.length ? byClause : byWord;
  const lines = all.slice(0, most);
  if (all.length > most) {
    const last = lines[most - 1]!;
    const rest = all.slice(most - 1);
    const cut = (part: keyof Line, room: number) =>
      shorten(`${rest.map((line) => line[part]).join('')}`.trimEnd(), room, (bit) => measure(bit, part));
    const room = width - measure(last.trigger, 'trigger');
    lines[most - 1] =
      rest[1]!.trigger || room < 12
        ? { trigger: cut('trigger', width), text: '' }
        : { trigger: last.trigger, text: cut('text', room) };
  }
  const shown = lines.reduce((sum, line) => sum + line.trigger.length + line.text.length, 0);
  return {
    lines: lines.map((line) => ({ trigger: line.trigger, text: line.text.trimEnd() })),
    width: Math.ceil(Math.max(...lines.map((line) => widthOf(line, measure)))),
    lost: all.length > most ? Math.max(1, trigger.length + text.length - shown) : 0,
  };
}
