import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeBundle } from '@ethogram/tools/authoring';
import type { RunResult, Sweep } from '@ethogram/tools/balance';
import { version } from '../installation.ts';
import { appendOutput } from '../output/write-file.ts';
import { WrongCall } from '../shared/failure.ts';
import { readInput } from '../shared/files.ts';
import type { Job } from './pool.ts';

const MARK = 'sweep';

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** All that decides the rows, each under the words that say it differs. Workers, shard, engine and format do not. */
const identityOf = ({ packs, declarations }: Job, sweep: Sweep): Record<string, string> => ({
  'another version of Ethogram': version,
  'other packs, or packs that have changed since': digest(packs.map(writeBundle)),
  'other --words': digest(declarations),
  'another --world': sweep.world,
  'another length (--ticks or --for)': String(sweep.ticks),
  'another --vary': digest([sweep.factors, sweep.axes]),
  'another --set': digest(sweep.params?.map(({ target, name, value }) => [target, name, value]) ?? []),
  'other seeds': digest(sweep.seeds),
  'other measures': digest(sweep.measures.map(({ name, text, isTest }) => ({ name, text, isTest }))),
});

function parseLine(line: string): Record<string, unknown> | undefined {
  try {
    return (JSON.parse(line) as Record<string, unknown> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The finished runs of a sweep, one JSON object a line. Those of several shards can be joined end to end. */
export class Journal {
  readonly file: string;
  private readonly sweep: Sweep;
  private readonly identity: Record<string, string>;
  /** What must come before the next entry: the heading, or the end of a line that was cut off. */
  private opening: string;

  constructor(file: string, job: Job, sweep: Sweep) {
    this.file = file;
    this.sweep = sweep;
    this.identity = identityOf(job, sweep);
    this.opening = `${JSON.stringify({ ethogram: MARK, identity: Object.values(this.identity) })}\n`;
  }

  /** By run. A line that is cut off or damaged is passed over, so its run is made again. */
  read(): (RunResult | undefined)[] {
    const results: (RunResult | undefined)[] = [];
    const text = existsSync(this.file) ? readInput(this.file) : '';
    if (text.trim() === '') return results;
    const entries = text.trim().split('\n').map(parseLine);
    if (entries[0]?.ethogram !== MARK)
      throw new WrongCall(
        `${this.file} does not hold the runs of a sweep. Give --resume a new file, or one that it wrote.`,
      );
    for (const entry of entries) {
      if (entry?.ethogram === MARK) this.requireSame(entry.identity);
      else if (entry && this.isWhole(entry)) results[entry.run as number] = entry.result as RunResult;
    }
    this.opening = text.endsWith('\n') ? '' : '\n';
    return results;
  }

  add(finished: readonly (readonly [run: number, result: RunResult])[]): void {
    const lines = finished.map(
      ([run, result]) => `${JSON.stringify({ run, result, check: this.check(run, result) })}\n`,
    );
    appendOutput(this.file, this.opening + lines.join(''));
    this.opening = '';
  }

  private check(run: unknown, result: unknown): string {
    return digest([this.identity, run, result]).slice(0, 8);
  }

  private isWhole({ run, result, check }: Record<string, unknown>): boolean {
    return typeof run === 'number' && run < this.sweep.runs.length && check === this.check(run, result);
  }

  private requireSame(theirs: unknown): void {
    const differs = Object.entries(this.identity).find(([, own], i) => !Array.isArray(theirs) || theirs[i] !== own);
    if (differs)
      throw new WrongCall(
        `${this.file} is from a sweep with ${differs[0]}. Repeat that call, or give --resume a new file.`,
      );
  }
}
