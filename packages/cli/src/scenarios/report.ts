import { reportCoverage, type Coverage, type ScenarioResult } from '@ethogram/tools/balance';
import { pathOf } from '../shared/diagnostics.ts';

export interface Tested extends ScenarioResult {
  seconds: number;
  /** The file that holds its first failure. */
  recording?: string;
}

const place = (at: { pack: string; file: string; line: number }): string => `${pathOf(at)}:${at.line}`;

export function failureLines({ expectations, recording }: Tested): string[] {
  return [
    ...expectations.flatMap(({ text, at, failure }) =>
      failure
        ? [
            `${text}: ${failure.message}  (${place(at)})`,
            ...failure.why.map((why) => `  ${why.text}${why.at ? `  (${place(why.at)})` : ''}`),
          ]
        : [],
    ),
    ...(recording ? [`Recording: ${recording}`] : []),
  ];
}

export function formatResult(result: Tested): string {
  const heading = `${result.passed ? 'pass' : 'FAIL'}  ${result.id}${result.runs > 1 ? `  (${result.runs} seeds)` : ''}`;
  return [heading, ...failureLines(result).map((line) => `      ${line}`)].join('\n');
}

/** Nothing, if no behavior has a state or a transition. */
export function formatCoverage(coverage: readonly Coverage[]): string {
  const tally = (parts: readonly { covered: boolean }[]) =>
    `${parts.filter(({ covered }) => covered).length} of ${parts.length}`;
  const lines = reportCoverage(coverage).flatMap(({ behavior, states, transitions }) => [
    `${behavior}: ${tally(states)} states, ${tally(transitions)} transitions`,
    ...states.filter(({ covered }) => !covered).map(({ name, at }) => `  never entered: ${name}  (${place(at)})`),
    ...transitions.filter(({ covered }) => !covered).map(({ name, at }) => `  never taken: ${name}  (${place(at)})`),
  ]);
  return lines.length > 0 ? `\nCoverage\n${lines.join('\n')}\n` : '';
}
