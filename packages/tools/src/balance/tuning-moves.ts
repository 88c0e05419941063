import { namedStream } from '#toolkit';
import { tidy, type Interval } from './factor.ts';

/** A place in the search: a number within each factor's interval. */
export type Point = number[];

/** Where a search looks next. It draws from a seeded stream, so the same call always tries the same settings. */
export class Moves {
  /** The present values, or the nearest that the intervals allow. */
  readonly home: Point;
  private readonly intervals: readonly Interval[];
  private readonly random = namedStream(0, 'tuning');

  constructor(intervals: readonly Interval[], present: Point) {
    this.intervals = intervals;
    this.home = intervals.map(({ min, max }, i) => Math.min(max, Math.max(min, present[i]!)));
  }

  /** How much of a change a point is, in shares of the intervals. */
  change(point: Point): number {
    return this.intervals.reduce((sum, { min, max }, i) => sum + Math.abs(point[i]! - this.home[i]!) / (max - min), 0);
  }

  /**
   * Covers each interval evenly, one point to a slice. With `near`, slices are narrow close to home: a rate of 0.001 that
   * may go up to 1 is seldom wanted at 0.5.
   */
  spread(count: number, near: boolean): Point[] {
    const columns = this.intervals.map(({ min, max }, i) => {
      const slices = Array.from({ length: count }, (_, slice) => ({ slice, order: this.random() }));
      const home = this.home[i]!;
      return slices
        .sort((a, b) => a.order - b.order)
        .map(({ slice }) => {
          const share = (slice + this.random()) / count;
          if (!near) return min + share * (max - min);
          const side = 2 * share - 1;
          return home + side * side * side * (side < 0 ? home - min : max - home);
        });
    });
    return Array.from({ length: count }, (_, row) => this.snap(columns.map((column) => column[row]!)));
  }

  /** Along the line from one point to another: 0 is `from`, and less than 0 leads away from `to`. */
  along(from: Point, to: Point, share: number): Point {
    return this.snap(from.map((value, i) => value + share * (to[i]! - value)));
  }

  /** Each factor that has moved, moved on to the end of its interval. */
  outward(point: Point): Point {
    return this.snap(
      this.intervals.map(({ min, max }, i) =>
        point[i]! < this.home[i]! ? min : point[i]! > this.home[i]! ? max : point[i]!,
      ),
    );
  }

  /** Each factor alone put back, and all of them part of the way. */
  homeward(point: Point): Point[] {
    return [
      ...point.map((_, factor) => point.with(factor, this.home[factor]!)),
      ...[0.85, 0.65, 0.45, 0.25].map((share) => this.along(point, this.home, share)),
    ];
  }

  /** The distances between the best points set the length of a move, so it shrinks as they gather. */
  around([best, ...others]: Point[]): Point[] {
    const pick = () => others[Math.floor(this.random() * others.length)] ?? this.home;
    const wobble = () => 2 * this.random() - 1;
    const mixed = (other: Point) => this.snap(best!.map((value, i) => value + wobble() * (other[i]! - value)));
    const nudged = (reach: number) =>
      this.snap(
        this.intervals.map(({ min, max, step = 0 }, i) => best![i]! + wobble() * Math.max(step, reach * (max - min))),
      );
    const second = others[0] ?? this.home;
    return [
      this.along(best!, second, 0.5),
      this.along(best!, pick(), 0.3),
      this.along(best!, pick(), -0.3 - this.random()),
      mixed(second),
      mixed(pick()),
      nudged(0.3 * this.random()),
      ...this.spread(1, this.random() < 0.5),
    ];
  }

  /** To the factor's step, or else to figures that a designer would write. */
  private snap(point: Point): Point {
    return this.intervals.map(({ min, max, step }, i) => {
      const value = point[i]!;
      if (value === this.home[i]) return value;
      const figures = 3 + Math.max(0, Math.round(Math.abs(value) / (max - min)).toString().length - 1);
      const rounded = step
        ? tidy(min + Math.min(Math.round((value - min) / step), Math.floor((max - min) / step + 1e-9)) * step)
        : Number(value.toPrecision(Math.min(figures, 15)));
      return Math.min(max, Math.max(min, rounded));
    });
  }
}
