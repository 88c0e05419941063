import type { balanceOffers } from '@ethogram/tools/balance';
import { readNumber } from '../../kit/typed-number.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';

export type Offers = ReturnType<typeof balanceOffers>;

/** `values` is written as for the command. Left empty, it is the parameter's whole range. */
export interface VaryRow {
  param: string;
  values: string;
}

export const RELATIONS = ['between', 'at least', 'at most', 'true in'] as const;

export interface GoalRow {
  measure: string;
  relation: (typeof RELATIONS)[number];
  from: string;
  to: string;
}

export interface Form {
  length: string;
  seeds: number;
  vary: VaryRow[];
  measures: string[];
  goals: GoalRow[];
  moves: VaryRow[];
  tries: number;
}

export const NEW_GOAL: GoalRow = { measure: '', relation: 'between', from: '', to: '' };

/** A form for each world, by its id. */
export const useForms = sessionStore<{ mode: string; forms: ReadonlyMap<string, Form> }>(() => ({
  mode: 'sweep',
  forms: new Map(),
}));

export function setForm(session: Session, world: string, form: Form): void {
  useForms.of(session).setState(({ forms }) => ({ forms: new Map(forms).set(world, form) }));
}

const ROUND_LENGTHS = { '10s': 10, '1min': 60, '10min': 600, '1h': 3600, '1d': 86_400, '7d': 604_800 };
const MOST_FIRST_STEPS = 12_000;

export function newForm(stepSeconds: number): Form {
  const length = Object.entries(ROUND_LENGTHS).findLast(([, seconds]) => seconds / stepSeconds <= MOST_FIRST_STEPS);
  const isUseful = length && length[1] / stepSeconds >= 100;
  return {
    length: isUseful ? length[0] : '1000',
    seeds: 10,
    vary: [],
    measures: [],
    goals: [NEW_GOAL],
    moves: [],
    tries: 40,
  };
}

export const lengthOf = ({ length }: Form): number | string => (/^\s*\d+\s*$/.test(length) ? Number(length) : length);

export const varyTexts = (rows: VaryRow[]): string[] =>
  rows.map(({ param, values }) => (values.trim() ? `${param}=${values}` : param));

/** Throws an `Error` in words if a number is missing or unclear. */
export function goalText({ measure, relation, from, to }: GoalRow): string {
  const numberIn = (typed: string) => {
    const [, digits = '', percent] = /^(.*?)(%?)$/s.exec(typed.trim())!;
    const number = readNumber(digits);
    if (typeof number !== 'number') throw new Error(`The goal for "${measure}" ${number.problem}`);
    return `${number}${percent}`;
  };
  if (relation === 'between') return `${measure} between ${numberIn(from)} and ${numberIn(to)}`;
  if (relation === 'true in') return `${measure} in ${numberIn(from).replace('%', '')}% of runs`;
  return `${measure} ${relation === 'at least' ? '>=' : '<='} ${numberIn(from)}`;
}
