import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Content, PackFiles } from '@ethogram/core';
import type { GoalOutcome, Tuning, TuningPlan } from '@ethogram/tools/balance';
import { requireFolderOutsideContent, requireWritableFolder } from '../output/check-output.ts';
import { isStagingName } from '../output/staged-file.ts';
import { WriteFailure } from '../output/write-file.ts';
import { writePackFolder } from '../output/write-folder.ts';
import { reasonOf, WrongCall } from '../shared/failure.ts';
import { formatTable, plural } from '../shared/terminal.ts';
import { formatData, formatEstimate, formatFigure } from './figures.ts';

/** Refuses a folder before any work is done, and gives the id of the mod that goes there. */
export function checkModFolder(folder: string, paths: readonly string[], { packs }: Content): string {
  const name = basename(resolve(folder)).toLowerCase();
  const id = name.replace(/[^a-z0-9]+/g, '-').replace(/^[-\d]+|-$/g, '') || 'tuned';
  try {
    if (/\.(zip|jsonc?)$/.test(name)) throw new Error('the patch is a pack, so it needs a folder.');
    if (existsSync(folder) && !readdirSync(folder).every(isStagingName)) throw new Error('it is not empty.');
    if (packs.some((pack) => pack.id === id)) throw new Error(`a pack named "${id}" is already loaded.`);
    requireFolderOutsideContent(folder, paths);
    requireWritableFolder(folder);
  } catch (error) {
    throw new WrongCall(`Cannot write the patch to ${folder}: ${reasonOf(error)} Name another folder with -o.`);
  }
  return id;
}

export function writeMod(folder: string, { files }: PackFiles): void {
  try {
    writePackFolder(folder, Object.entries(files));
  } catch (error) {
    throw new WriteFailure(folder, error);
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
  const params = plan.factors.map(({ label, present }, i) => [label, formatData(present), formatData(values[i]!)]);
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
