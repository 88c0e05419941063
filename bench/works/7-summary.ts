import { join } from 'node:path';
import { buildCommand, COMMAND, node, writeBundle } from '../command.ts';
import { grazerBehavior } from '../contenders/grazers.ts';
import { packOf } from '../packs.ts';
import type { Contender, Work } from '../work.ts';

/** 10,000 grazers that do nothing but decide, and change state often, so that counting weighs as much as it can. */
function writeGrazers(): string {
  const scattered = { hunger: { initial: '=random(0.2, 0.52)' }, fatigue: { initial: '=random(0, 0.92)' } };
  const pack = packOf({
    'behaviors/grazer.json': { id: 'grazer', ...grazerBehavior({ nested: true, pace: 10 }) },
    'species/goat.json': { id: 'goat', behavior: 'grazer', vars: scattered },
    'worlds/field.json': { id: 'field', step: '1s', spawn: [{ species: 'goat', count: 10_000 }] },
  });
  return writeBundle('grazers', pack);
}

/** The built command from start to end, by the clock on the wall. Both contenders must print the same hash. */
const running = (pack: () => string, ticks: number, flags: string[]) => (): Contender => {
  // The first contender builds for both.
  if (flags.length === 0) buildCommand();
  const call = [COMMAND, 'run', pack(), '--ticks', `${ticks}`, ...flags];
  const [, hash] = /hash(?: |":")([\da-f]{8})/.exec(String(node(...call)))!;
  return {
    result: [parseInt(hash!, 16)],
    sample() {
      const start = performance.now();
      node(...call);
      return (performance.now() - start) / 1000;
    },
  };
};

const summary = (name: string, pack: () => string, ticks: number): Work => ({
  name,
  unit: `s for ${ticks.toLocaleString('en-US')} steps`,
  warmUps: 0,
  samples: 3,
  contenders: { summary: running(pack, ticks, []), '--json': running(pack, ticks, ['--json']) },
  rows: [{ of: 'summary', against: '--json', atMost: 1.3 }],
});

export const works: Work[] = [
  summary('Summary of 10,000 grazers', writeGrazers, 10_000),
  summary('Summary of wolf-sheep', () => join('examples', 'wolf-sheep'), 1500),
];
