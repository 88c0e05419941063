import { numbers } from './numbers.ts';

// JavaScript engines may round sin, log and their kin differently. These use only + - * / and sqrt, which are exact
// to the last bit everywhere. They are good to about 1e-15.

const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

// Taylor series, for |r| up to π/4. `s` is its square.

const sineNearZero = (r: number, s: number): number =>
  r -
  r *
    s *
    (1 / 6 -
      s *
        (1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000))))));

const cosineNearZero = (s: number): number =>
  1 -
  s *
    (1 / 2 -
      s *
        (1 / 24 -
          s *
            (1 / 720 -
              s * (1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s / 20922789888000)))))));

/** Set `radians`, and `measureAngle` sets the other two. */
export const angle = numbers('radians', 'sin', 'cos');

export function measureAngle(): void {
  const { radians } = angle;
  const x = Math.abs(radians) > 1e6 ? radians % (2 * Math.PI) : radians;
  const quarters = Math.round(x / (Math.PI / 2));
  const r = x - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const sine = sineNearZero(r, r * r);
  const cosine = cosineNearZero(r * r);
  const isOdd = (quarters & 1) === 1;
  angle.sin = (quarters & 2) === 0 ? (isOdd ? cosine : sine) : isOdd ? -cosine : -sine;
  angle.cos = ((quarters + 1) & 2) === 0 ? (isOdd ? sine : cosine) : isOdd ? -sine : -cosine;
}

export function sin(radians: number): number {
  angle.radians = radians;
  measureAngle();
  return angle.sin;
}

export function cos(radians: number): number {
  angle.radians = radians;
  measureAngle();
  return angle.cos;
}

/** The natural logarithm. */
export function log(x: number): number {
  if (!(x > 0) || x === Infinity) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let twos = 0;
  let m = x;
  for (; m > Math.SQRT2; twos++) m /= 2;
  for (; m < Math.SQRT1_2; twos--) m *= 2;
  const t = (m - 1) / (m + 1);
  let series = 0;
  for (let n = 23; n > 0; n -= 2) series = series * t * t + 1 / n;
  return twos * LN2_HIGH + (2 * t * series + twos * LN2_LOW);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let n = Math.abs(exponent), square = base; n > 0; n = Math.floor(n / 2), square *= square)
    if (n % 2 === 1) result *= square;
  return exponent < 0 ? 1 / result : result;
}

export function exp(x: number): number {
  if (Math.abs(x) > 745) return x > 0 ? Infinity : 0;
  const twos = Math.round(x / Math.LN2);
  const r = x - twos * LN2_HIGH - twos * LN2_LOW;
  let series = 1;
  for (let n = 14; n > 0; n--) series = 1 + (series * r) / n;
  return series * wholePower(2, twos);
}

export function pow(base: number, exponent: number): number {
  if (Number.isInteger(exponent)) return wholePower(base, exponent);
  return exponent === 0.5 ? Math.sqrt(base) : exp(exponent * log(base));
}

/** The angle of (x, y) in radians, from -π to π; 0 for the origin. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  let t = up > across ? across / up : up / across;
  // Halving the angle twice makes the series short.
  t /= 1 + Math.sqrt(1 + t * t);
  t /= 1 + Math.sqrt(1 + t * t);
  let series = 0;
  for (let n = 23; n > 0; n -= 2) series = 1 / n - series * t * t;
  const octant = up > across ? Math.PI / 2 - 4 * t * series : 4 * t * series;
  const half = x < 0 ? Math.PI - octant : octant;
  return y < 0 ? -half : half;
}
