import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { isVersion, satisfies } from '../../src/packs/catalog/versions.ts';
import { trials } from '../../../../test/support/trials.ts';

const digit = fc.constantFrom('0', '1', '2', '10');
const release = fc.tuple(digit, digit, digit).map((parts) => parts.join('.'));
const tagged = fc
  .tuple(release, fc.constantFrom('', '-rc', '-rc.2', '-rc.10', '-1', '-beta.x', '+b5'))
  .map((parts) => parts.join(''));
const partial = fc.oneof(tagged, digit, fc.constantFrom('*', '1.x', '0.x', '0.0', '0.1', '1.2', '1.2.x', '0.0.*'));
const comparator = fc
  .tuple(fc.constantFrom('', '=', '^', '~', '<', '<=', '>', '>= '), partial)
  .map((parts) => parts.join(''));
const range = fc.oneof(
  comparator,
  fc.tuple(comparator, fc.constantFrom(' ', ' || '), comparator).map((parts) => parts.join('')),
  fc.tuple(partial, partial).map((parts) => parts.join(' - ')),
);

test('ranges mean what they mean to npm', () => {
  fc.assert(
    fc.property(release, range, (version, wanted) => satisfies(version, wanted) === semver.satisfies(version, wanted)),
    trials(5000),
  );
});

test('prereleases are ordered as npm orders them, and count as any other version', () => {
  fc.assert(
    fc.property(tagged, tagged, (a, b) => satisfies(a, `<${b}`) === semver.lt(a, b)),
    trials(5000),
  );
  expect(['*', '^1.0.0', '^1.1.0', '1.x'].map((wanted) => satisfies('1.1.0-rc.1', wanted))).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

test('loose versions are in order too, and fit any range that they fall in', () => {
  const tags = ['01', '2', '010', '', '-', 'a', 'aZ', 'aZZ', 'a_', 'a_b', 'aa', 'b'.repeat(300)];
  const rising = [...tags.map((tag) => `1.0.0-${tag}.0`), 'v1.0.0+b_5', '1.0.20240101120000000'];
  for (const [i, version] of rising.entries()) {
    expect(isVersion(version) && satisfies(version, '1.x.3')).toBe(true);
    expect(rising.map((other) => satisfies(version, `>=${other}`))).toEqual(rising.map((_, j) => j <= i));
  }
});

test('what is no range or no version is told apart', () => {
  for (const wanted of ['latest', '>=', '1.2.3.4', '1,2', '* || x.y'])
    expect(satisfies('1.0.0', wanted)).toBeUndefined();
  expect(['1.0.0', '1.0', '1.x.0', '01.0.0', ''].map(isVersion)).toEqual([true, false, false, false, false]);
});
