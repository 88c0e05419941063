import {
  didYouMean,
  parse,
  toTime,
  WORLD,
  type Declarations,
  type Syntax,
  type SyntaxOf,
  type WorldPlan,
} from '#toolkit';
import { argumentsOf, checkValue, hintFor, type MeasureSite } from './measure-arguments.ts';
import { evaluate, MEASURE_WORDS } from './measure-words.ts';
import type { Metric } from './observer.ts';

/** A number to take from each run. The mean of a test is the share of runs that pass it. */
export interface Measure {
  name: string;
  text: string;
  isTest: boolean;
  /** It lies from 0 to 1. */
  isShare: boolean;
}

type NamedMeasure = Pick<Measure, 'name' | 'text'>;

export const measureOf = (named: NamedMeasure, { isTest = false, isShare = false }: Metric): Measure => ({
  ...named,
  isTest,
  isShare,
});

const SECONDS = new Map(Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 }));

type Operation = (a: number, b: number) => number | boolean;
const table = (operations: Record<string, Operation>) => new Map(Object.entries(operations));
const ARITHMETIC = table({
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '??': (a, b) => (Number.isNaN(a) ? b : a),
});
const COMPARISONS = table({
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
});
const LOGIC = table({ '&&': (a, b) => !!a && !!b, '||': (a, b) => !!a || !!b });

function combined(metrics: Metric[], isTest: boolean, work: (...values: number[]) => number | boolean): Metric {
  return {
    isTest,
    attach(observer) {
      const readings = metrics.map((metric) => observer.read(metric));
      return () => {
        const value = Number(work(...readings.map((read) => read())));
        return Number.isFinite(value) ? value : NaN;
      };
    },
  };
}

function checkBinary(site: MeasureSite, { operator, left, right }: SyntaxOf<'binary'>): Metric {
  const sides = [check(site, left), check(site, right)];
  if (/[<>]/.test(operator) && sides.some(({ isTest }) => isTest))
    throw new Error('Comparisons cannot be chained. Write "x >= 2 && x <= 3", or in a goal "x between 2 and 3".');
  const work = ARITHMETIC.get(operator) ?? COMPARISONS.get(operator) ?? LOGIC.get(operator)!;
  return combined(sides, !ARITHMETIC.has(operator), work);
}

const signatureOf = (name: string) => `${name}(${MEASURE_WORDS.get(name)!.args.join(', ')})`;

function checkName({ earlier }: MeasureSite, name: string): Metric {
  if (earlier.has(name)) return earlier.get(name)!;
  if (name === 'steps') return { attach: (observer) => () => observer.probe.tick };
  const unit = SECONDS.get(name);
  if (unit) return { attach: (observer) => () => toTime(observer.probe.tick, observer.probe.plan.step) / unit };
  if (MEASURE_WORDS.has(name)) throw new Error(`Write it as ${signatureOf(name)}.`);
  const hint =
    didYouMean(name, [...earlier.keys(), 'steps', ...SECONDS.keys()]) ||
    ` Write survivors(${name}) for a species, emitted(${name}) for an event, or mean(kind, ${name}) for a variable.`;
  throw new Error(`"${name}" alone is not a measure.${hint}`);
}

function checkCall(site: MeasureSite, { callee, args }: SyntaxOf<'call'>): Metric {
  const name = site.text.slice(callee.start, callee.end);
  const word = MEASURE_WORDS.get(name);
  if (!word) throw new Error(`There is no measure ${name}().${hintFor(name, 'measures', MEASURE_WORDS.keys())}`);
  if (args.length > word.args.length || args.length < word.args.filter((arg) => !arg.endsWith('?')).length)
    throw new Error(`Write it as ${signatureOf(name)}.`);
  return word.check(argumentsOf(site, args, (arg) => check(site, arg)));
}

function checkField({ model, plan, text }: MeasureSite, { owner, name }: SyntaxOf<'field'>): Metric {
  const kind = text.slice(owner.start, owner.end);
  if (kind !== 'world') throw new Error(`Write mean(${kind}, ${name.text}) or sum(${kind}, ${name.text}).`);
  const code = checkValue({ model, plan }, plan.profile.behavior, name.text);
  return { isTest: code.expr.type.is === 'boolean', attach: (observer) => () => evaluate(observer.probe, code, WORLD) };
}

const notMeasurable = ({ text }: MeasureSite, { start, end }: Syntax): Error =>
  new Error(`${text.slice(start, end)} is not a number or a test.`);

function check(site: MeasureSite, syntax: Syntax): Metric {
  switch (syntax.is) {
    case 'name':
      return checkName(site, syntax.name);
    case 'call':
      return checkCall(site, syntax);
    case 'field':
      return checkField(site, syntax);
    case 'binary':
      return checkBinary(site, syntax);
    case 'unary': {
      const isTest = syntax.operator === '!';
      return combined([check(site, syntax.operand)], isTest, (value) => (isTest ? !value : -value));
    }
    case 'conditional': {
      const metrics = [syntax.test, syntax.yes, syntax.no].map((part) => check(site, part));
      return combined(metrics, !!metrics[1]!.isTest && !!metrics[2]!.isTest, (test, yes, no) => (test ? yes : no));
    }
    case 'assign':
      throw new Error('To compare, write "==". A name for a measure is one word, as in "kills = emitted(kill)".');
    case 'literal':
      if (typeof syntax.value !== 'number' && typeof syntax.value !== 'boolean') throw notMeasurable(site, syntax);
      return combined([], typeof syntax.value === 'boolean', () => syntax.value as number | boolean);
    case 'index':
    case 'template':
    case 'object':
    case 'let':
      throw notMeasurable(site, syntax);
  }
}

/** Splits `name = expression`. Without a name, the expression is its own. */
export function nameMeasure(written: string): NamedMeasure {
  const [, name, text = written] = /^\s*([\p{L}_][\p{L}\p{M}\p{N}_]*)\s*=(?!=)(.*)$/su.exec(written) ?? [];
  return { name: name ?? text.trim(), text: text.trim() };
}

/** Each may use the names of those before it. Throws an `Error` in words. */
export function checkMeasures(model: Declarations, plan: WorldPlan, measures: readonly NamedMeasure[]): Metric[] {
  const { expressionLength, depth } = model.limits;
  const earlier = new Map<string, Metric>();
  for (const { name, text } of measures) {
    if (text.length > expressionLength) throw new Error(`A measure may have at most ${expressionLength} characters.`);
    if (earlier.has(name)) throw new Error(`There are two measures named "${name}".`);
    try {
      earlier.set(name, check({ model, plan, text, earlier }, parse(text, depth)));
    } catch (error) {
      throw new Error(`In "${text}": ${(error as Error).message}`, { cause: error });
    }
  }
  return [...earlier.values()];
}
