import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { locate, type SourceFile, type Span } from '../../base/diagnostics/span.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { arrayDoc, objectDoc, show } from './build.ts';
import { Doc } from './doc.ts';
import { MOST_PER_FILE } from './findings.ts';
import { explainSyntax, type Mistake } from './syntax-errors.ts';

interface Open {
  children: Map<string, Doc> | Doc[];
  offset: number;
  level: number;
  /** The table under "states" is no level of its own, so that a state inside a state counts as one. */
  free: boolean;
  key?: string;
  keySpan?: Span;
}

interface Attempt {
  doc?: Doc;
  /** Mistakes that leave the meaning clear. */
  slips: Mistake[];
  stop?: Mistake;
}

const MOST_REPAIRS = 20;
const LONGEST_INDENT = 200;
const STOP = new Error();

/** Normalizing sorts the accents on a letter, in time that grows with the square of their number. */
function normalized(text: string): string {
  let accents = 0;
  if (text.length > 100)
    for (const [run] of text.matchAll(/\p{M}{32,1000}/gu)) spend(run.length * (accents += run.length));
  return text.normalize();
}

/** The scanner joins escapes and blanks one at a time. An indentation is soon forgotten, but longer runs fill the heap. */
function scanningCost(text: string): number {
  let joined = 0;
  for (let at = 0, blanks = 0; at < text.length; at++) {
    const char = text[at];
    blanks = char === ' ' || char === '\t' ? blanks + 1 : 0;
    if (blanks > LONGEST_INDENT || char === '\\') joined++;
  }
  return 2 * text.length + 20 * joined;
}

function attempt(source: SourceFile, text: string, depth: number): Attempt {
  spend(scanningCost(text));
  const result: Attempt = { slips: [] };
  const stack: Open[] = [];
  const stop = (mistake: Mistake): never => {
    result.stop = mistake;
    throw STOP;
  };
  const add = (doc: Doc): void => {
    spend(100);
    const open = stack.at(-1);
    if (!open) result.doc = doc;
    else if (Array.isArray(open.children)) open.children.push(doc);
    else open.children.set(open.key!, doc);
  };
  const begin = (children: Open['children'], offset: number): void => {
    const parent = stack.at(-1);
    const free = parent?.key === 'states' && !parent.free;
    const level = parent ? parent.level + (free ? 0 : 1) : 0;
    const message = `This is nested more than ${depth} levels deep (the limit "depth").`;
    if (level > depth) stop({ code: 'limit', message, offset, length: 1 });
    stack.push({ children, offset, level, free });
  };
  const end = (last: number): void => {
    const { children, offset } = stack.pop()!;
    const place = { span: { source, offset, length: last + 1 - offset }, keySpan: stack.at(-1)?.keySpan };
    add(Array.isArray(children) ? arrayDoc(children, place) : objectDoc(children, place));
  };
  let missingComma: Mistake | undefined;
  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin(new Map(), offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(written, offset, length) {
          const open = stack.at(-1)!;
          open.key = normalized(written);
          open.keySpan = { source, offset, length };
          const first = (open.children as Map<string, Doc>).get(open.key);
          if (!first) return;
          const message = `The key ${show(open.key)} is given twice; it is also on line ${locate(first.keySpan).line}. Keep one.`;
          result.slips.push({ code: 'duplicate-key', message, offset, length });
        },
        onLiteralValue(value: unknown, offset, length) {
          if (value === Infinity || value === -Infinity)
            stop({ code: 'out-of-range', message: 'This number is too large.', offset, length });
          const keySpan = stack.at(-1)?.keySpan;
          add(new Doc(typeof value === 'string' ? normalized(value) : value, { source, offset, length }, { keySpan }));
        },
        onError(code, offset, length) {
          spend(200);
          const mistake = explainSyntax(printParseErrorCode(code), text, offset, length);
          if (mistake.code === 'missing-comma') return void result.slips.push((missingComma = mistake));
          // A comma that seems to be missing just before worse is most often a bracket or a quote.
          if (missingComma && !mistake.repaired) {
            result.slips = result.slips.filter((slip) => slip.code !== 'missing-comma');
            if (offset - missingComma.offset <= missingComma.length + 2 && text[offset] !== ':')
              stop({ ...missingComma, code: 'syntax', message: 'A comma, a bracket or a quote is missing here.' });
          }
          stop(mistake);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return result;
}

/**
 * Parses JSON with comments and trailing commas. Mistakes are reported; where the meaning is plain (`0,5`, curly
 * quotes, a missing comma) a document is returned all the same, so that later stages can find theirs.
 */
export function parseDoc(source: SourceFile, reporter: Reporter, depth: number): Doc | undefined {
  const report = ({ code, message, offset, length }: Mistake): void =>
    reporter.error(code, message, { source, offset, length });
  let { text } = source;
  for (let repairs = 0; ; repairs++) {
    const { doc, slips, stop } = attempt(source, text, depth);
    if (stop?.repaired && repairs < MOST_REPAIRS) {
      if (stop.message) report(stop);
      text = stop.repaired;
      continue;
    }
    slips.slice(0, MOST_PER_FILE).forEach(report);
    if (!stop) return doc;
    report(stop);
    return undefined;
  }
}
