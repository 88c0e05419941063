// npm's ranges of versions. The semver package would take 6 of core's 100 kB, so it only judges this in the tests.

const NUMBER = '(0|[1-9]\\d*|[xX*])';
const VERSION = RegExp(`^v?${NUMBER}(?:\\.${NUMBER}(?:\\.${NUMBER}(?:-([\\w.-]+))?(?:\\+[\\w.-]+)?)?)?$`);

/** The numbers up to the first wildcard, and the prerelease's parts. */
type Version = [numbers: number[], prerelease: string[]];

function parse(text: string): Version | undefined {
  const match = VERSION.exec(text);
  if (!match) return undefined;
  const numbers = [...match.slice(1, 4).map(Number), NaN];
  return [numbers.slice(0, numbers.findIndex(Number.isNaN)), match[4]?.split('.') ?? []];
}

export const isVersion = (text: string): boolean => parse(text)?.[0].length === 3;

/** Below, at or above 0, going by as many numbers as `bound` has, or by its first `count`. */
function compare([numbers, pre]: Version, [limits, limitPre]: Version, count = limits.length + 1): number {
  for (const [i, limit] of limits.slice(0, count).entries()) if (numbers[i] !== limit) return numbers[i]! - limit;
  if (count < 4) return 0;
  if (!pre.length || !limitPre.length) return limitPre.length - pre.length;
  for (const [i, a] of pre.entries()) {
    const b = limitPre[i];
    if (a === b) continue;
    const [aIsNumber, bIsNumber] = [/^\d+$/.test(a), /^\d+$/.test(b ?? '')];
    if (b !== undefined && aIsNumber && bIsNumber) return Number(a) - Number(b);
    return b === undefined ? 1 : (aIsNumber === bIsNumber ? a < b : aIsNumber) ? -1 : 1;
  }
  return pre.length - limitPre.length;
}

function meets(version: Version, comparator: string): boolean | undefined {
  const sign = /^([<>]=?|[=^~])?/.exec(comparator)![0];
  const bound = parse(comparator.slice(sign.length) || (sign ? '' : '*'));
  if (!bound) return undefined;
  const order = compare(version, bound);
  if (sign === '^' || sign === '~') {
    const fixed = sign === '~' ? 2 : bound[0].findIndex(Boolean) + 1 || 3;
    return order >= 0 && compare(version, bound, fixed) === 0;
  }
  return order === 0 ? sign !== '<' && sign !== '>' : sign[0] === (order < 0 ? '<' : '>');
}

/** Whether a version, prereleases included, is in a range. `undefined` if the range is not one. */
export function satisfies(version: string, range: string): boolean | undefined {
  const spelt = range.replace(/\s+/g, ' ').replace(/([<>=^~]) /g, '$1');
  const verdicts = spelt.split('||').map((set) =>
    set
      .trim()
      .replace(/^(\S+) - (\S+)$/, '>=$1 <=$2')
      .split(' ')
      .map((comparator) => meets(parse(version)!, comparator)),
  );
  return verdicts.flat().includes(undefined) ? undefined : verdicts.some((set) => set.every(Boolean));
}
