/** The worker answers the page between slices, so this bounds how long a click waits, give or take one step. */
const SLICE_MS = 12;
const LONGEST_NAP_MS = 50;
/** Time that a slow world falls behind by is dropped past this, not made up for later. */
const MOST_OWED_SECONDS = 0.1;

interface Runner {
  readonly running: boolean;
  readonly world: unknown;
  readonly stepsPerSecond: number;
  step(): void;
}

/** Takes steps in time with the clock, a slice at a time. */
export class Loop {
  private readonly runner: Runner;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private last = 0;
  private owed = 0;

  constructor(runner: Runner) {
    this.runner = runner;
  }

  wake(): void {
    if (this.timer !== undefined) return;
    this.last = performance.now();
    this.owed = 1;
    this.timer = setTimeout(() => this.slice());
  }

  private slice(): void {
    const { runner } = this;
    const start = performance.now();
    const rate = Math.min(runner.stepsPerSecond, 1e9);
    this.owed = Math.min(this.owed + (rate * (start - this.last)) / 1000, 1 + rate * MOST_OWED_SECONDS);
    this.last = start;
    while (runner.running && runner.world && this.owed >= 1 && performance.now() - start < SLICE_MS) {
      this.owed--;
      runner.step();
    }
    const due = runner.world ? (1000 * (1 - this.owed)) / rate - (performance.now() - start) : Infinity;
    const nap = Math.min(LONGEST_NAP_MS, Math.max(0, Math.ceil(due)));
    this.timer = runner.running ? setTimeout(() => this.slice(), nap) : undefined;
  }
}
