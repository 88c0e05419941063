/** A measure over several seeds. Runs in which it had no value are left out. */
export interface Estimate {
  runs: number;
  mean: number | null;
  /** The 95% confidence interval of the mean: Student's for a number, and Wilson's for a test or a share. */
  low: number | null;
  high: number | null;
  /** The sample's standard deviation. */
  deviation: number | null;
}

const Z = 1.959964;
const T_FOR_FEW = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.306, 2.26216];

/** The 97.5% point of Student's t. From 10 degrees of freedom on, its series in 1/degrees is good to four figures. */
function studentT(degrees: number): number {
  const s = Z * Z;
  const terms = [(s + 1) / 4, ((5 * s + 16) * s + 3) / 96, (((3 * s + 19) * s + 17) * s - 15) / 384];
  return T_FOR_FEW[degrees - 1] ?? Z * (1 + terms.reduceRight((sum, term) => (sum + term) / degrees, 0));
}

/** Wilson's interval, which stays within 0 to 1. `weight` is the square of the quantile, over the number of tests. */
function wilson(mean: number, weight: number): { low: number; high: number } {
  const middle = (mean + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (mean * (1 - mean) + weight / 4)) / (1 + weight);
  return { low: mean === 0 ? 0 : Math.max(0, middle - reach), high: mean === 1 ? 1 : Math.min(1, middle + reach) };
}

export function estimate(
  samples: readonly (number | null)[],
  { isTest, isShare }: { isTest: boolean; isShare: boolean },
): Estimate {
  const values = samples.filter((value) => value !== null);
  const runs = values.length;
  if (runs === 0) return { runs, mean: null, low: null, high: null, deviation: null };
  // Equal values must have exactly that mean, which summing does not promise.
  const mean = values.every((value) => value === values[0]) ? values[0]! : values.reduce((a, b) => a + b) / runs;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  const deviation = runs > 1 ? Math.sqrt(squares / (runs - 1)) : null;
  if (isTest) return { runs, mean, ...wilson(mean, (Z * Z) / runs), deviation };
  if (deviation === null) return { runs, mean, low: null, high: null, deviation };
  const reach = (studentT(runs - 1) * deviation) / Math.sqrt(runs);
  // A share counts as the number of tests that would vary as much. Far from 0 and 1, that comes to Student's interval.
  if (isShare && reach > 0 && mean > 0 && mean < 1)
    return { runs, mean, ...wilson(mean, (reach * reach) / (mean * (1 - mean))), deviation };
  return { runs, mean, low: mean - reach, high: mean + reach, deviation };
}
