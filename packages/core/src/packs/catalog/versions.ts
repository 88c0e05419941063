import Range from 'semver/classes/range.js';

// Packs may spell versions more loosely than semver allows, even in its loose mode: `1.0.0-01`, `1.0.0-a_b`, `1.x.3`.
// Each is respelled for semver in a way that keeps its order among the others.

const NUMBER = '(0|[1-9]\\d*|[xX*])';
const VERSION = RegExp(`^v?${NUMBER}(?:\\.${NUMBER}(?:\\.${NUMBER}(?:-([\\w.-]+))?(?:\\+[\\w.-]+)?)?)?$`);
/** The largest number to which semver can add 1. */
const LARGEST = Number.MAX_SAFE_INTEGER - 1;
/** With the numbers, this stays within the 256 characters that semver takes. */
const LONGEST_TAG = 200;

/** The numbers up to the first wildcard, and the parts of the prerelease. */
function parse(text: string): { numbers: number[]; prerelease: string[] } | undefined {
  const match = VERSION.exec(text);
  if (!match) return undefined;
  const numbers = [...match.slice(1, 4).map((part) => Math.min(Number(part), LARGEST)), NaN];
  return { numbers: numbers.slice(0, numbers.findIndex(Number.isNaN)), prerelease: match[4]?.split('.') ?? [] };
}

/** `_` sorts right after `Z`, and the dash in front gives an empty part a spelling. */
const respellPart = (part: string): string =>
  /^\d+$/.test(part) ? part.replace(/^0+\B/, '') : `-${part.replaceAll('Z', 'Z0').replaceAll('_', 'Z1')}`;

function respell(text: string): string {
  const version = parse(text);
  if (!version) return text;
  const { numbers, prerelease } = version;
  if (numbers.length < 3) return [...numbers, 'x'].join('.');
  const tag = prerelease.map(respellPart).join('.').slice(0, LONGEST_TAG).replace(/\.$/, '');
  return numbers.join('.') + (tag && `-${tag}`);
}

export const isVersion = (text: string): boolean => parse(text)?.numbers.length === 3;

/** Whether a version, prereleases included, is in one of npm's ranges. `undefined` if the range is not one. */
export function satisfies(version: string, range: string): boolean | undefined {
  try {
    return new Range(range.replace(/[^\s|<>=^~]+/g, respell), { includePrerelease: true }).test(respell(version));
  } catch {
    return undefined;
  }
}
