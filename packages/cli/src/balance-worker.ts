import { checkPacks, defineWord } from '@ethogram/core';
import { createRunner, type Run, type RunResult } from '@ethogram/tools/balance';
import { workerData } from 'piscina';
import type { Job } from './balance/pool.ts';

const { packs, declarations, trial, engine } = workerData as Job;
const words = declarations.map((declaration) => defineWord(declaration));
const runner = createRunner(checkPacks(packs, { words }).content!, trial, { engine, words });

export const runBatch = (runs: Run[]): RunResult[] => runs.map(runner);
