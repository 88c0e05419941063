import type { WorkProfile } from '@ethogram/tools/balance';
import { pathOf } from '../shared/diagnostics.ts';
import { formatCount, formatTable, plural, shortNames } from '../shared/terminal.ts';

const LONGEST_RULE = 60;

type Row = Pick<WorkProfile['states'][number], 'work' | 'at'>;

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > LONGEST_RULE ? `${line.slice(0, LONGEST_RULE - 1)}…` : line;
}

/** A table for each ranking, with its `top` rows and then the rest as one, so that each adds up to the whole. */
export function formatProfile(profile: WorkProfile, top: number): string {
  const { world, seed, from, steps, work, costliestStep, species, states, rules, senses, outsideSenses } = profile;
  const title = `${world}, seed ${seed}: ${plural(steps, 'step')}${from > 0 ? ` from step ${formatCount(from)}` : ''}`;
  if (!costliestStep) return `${title}, with no work to rank.`;

  const speciesName = shortNames(species.map((row) => row.species));
  const behaviorName = shortNames([...states, ...senses].map(({ behavior }) => behavior));
  const stateName = ({ behavior, state }: WorkProfile['states'][number]) =>
    state ? `${behaviorName(behavior)}.${state}` : behaviorName(behavior);
  const figures = (part: number) => [`${((100 * part) / work).toFixed(1)}%`.padStart(6), Math.round(part / steps)];

  function table<T extends Row>(
    heading: string[],
    rows: T[],
    cells: (row: T) => (string | number)[],
    last?: [string, number],
  ) {
    const lines = rows
      .slice(0, top)
      .map((row) => [...figures(row.work), ...cells(row), `${pathOf(row.at)}:${row.at.line}`]);
    const add = (name: string, part: number) => lines.push([...figures(part), name, ...heading.map(() => '')]);
    const rest = rows.slice(top);
    if (rest.length > 0)
      add(
        `(${formatCount(rest.length)} more)`,
        rest.reduce((sum, row) => sum + row.work, 0),
      );
    if (last) add(...last);
    return formatTable([' Share', 'A step', ...heading, 'Place'], lines);
  }
  const each = (part: number, times: number) => (times > 0 ? Math.round(part / times) : 0);

  return [
    `${title}, ${plural(each(work, steps), 'operation')} a step. The costliest was step ${formatCount(costliestStep.tick)}, with ${formatCount(costliestStep.work)}.`,
    table(['Species', 'A turn'], species, (row) => [speciesName(row.species), each(row.work, row.turns)]),
    table(['State'], states, (row) => [row.state ? stateName(row) : `${stateName(row)} (any state)`]),
    table(['Rule', 'In'], rules, (row) => [shortened(row.text), stateName(row)]),
    senses.length > 0 &&
      table(
        ['Sense', 'A call'],
        senses,
        (row) => [`${behaviorName(row.behavior)}.${row.sense}`, each(row.work, row.calls)],
        ['(outside senses)', outsideSenses],
      ),
  ]
    .filter(Boolean)
    .join('\n\n');
}
