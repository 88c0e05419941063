import { accessSync, constants, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Content, PackFiles } from '@ethogram/core';
import type { GoalOutcome, Tuning, TuningPlan } from '@ethogram/core/balance';
import { Failure, reasonOf, WrongCall } from '../shared/failure.ts';
import { writeOutput } from '../shared/files.ts';
import { formatTable, plural } from '../shared/terminal.ts';
import { formatData, formatEstimate, formatFigure } from './figures.ts';

/** Refuses a folder before any work is done, and gives the id of the mod that goes there. */
export function checkModFolder(folder: string, { packs }: Content): string {
  const name = basename(resolve(folder)).toLowerCase();
  const id = name.replace(/[^a-z0-9]+/g, '-').replace(/^[-\d]+|-$/g, '') || 'tuned';
  try {
    if (/\.(zip|jsonc?)$/.test(name)) throw new Error('the patch is a pack, so it needs a folder.');
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error('it is not empty.');
    if (packs.some((pack) => pack.id === id)) throw new Error(`a pack named "${id}" is already loaded.`);
    let nearest = resolve(folder);
    while (!existsSync(nearest)) nearest = dirname(nearest);
    readdirSync(nearest);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw new WrongCall(`Cannot write the patch to ${folder}: ${reasonOf(error)} Name another folder with -o.`);
  }
  return id;
}

export function writeMod(folder: string, { files }: PackFiles): void {
  for (const [path, text] of Object.entries(files)) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
    } catch (error) {
      throw new Failure(`Cannot write ${folder}: ${reasonOf(error)}`);
    }
    writeOutput(join(folder, path), text);
  }
}

function verdictOf({ met, sure, gap }: GoalOutcome, isTest: boolean): string {
  if (met) return sure ? 'met' : 'met, narrowly';
  return gap ? `missed by ${formatFigure(gap, isTest)}` : 'missed';
}

export function formatTuning(plan: TuningPlan, tuning: Tuning): string {
  const { reached, changed, values, seeds, tried, problem } = tuning;
  const found = reached ? 'Tuned' : 'Nearest';
  const goals = tuning.goals.map((goal, i) => {
    const { isTest } = plan.measures.find(({ name }) => name === plan.goals[i]!.measure)!;
    return [
      goal.text,
      formatEstimate(goal.before, isTest),
      formatEstimate(goal.after, isTest),
      verdictOf(goal, isTest),
    ];
  });
  const params = plan.knobs.map(({ label, present }, i) => [label, formatData(present), formatData(values[i]!)]);
  const title = !reached
    ? `The goal was not reached in ${plural(tried, 'try', 'tries')}.`
    : changed
      ? `The goal was reached in ${plural(tried, 'try', 'tries')}.`
      : 'The present values already reach the goal.';
  return [
    title,
    formatTable(['Parameter', 'Now', found], params),
    formatTable(['Goal', 'Now', found, ''], goals),
    `Means with 95% confidence intervals, on seeds ${seeds.first} to ${seeds.last}, which the search did not use.`,
    ...(problem ? [`A run had a fault: ${problem}`] : []),
  ].join('\n\n');
}
