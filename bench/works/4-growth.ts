import { grazerBehavior } from '../contenders/grazers.ts';
import { RELEASE, releasedCore } from '../contenders/release.ts';
import { grownWorld } from '../contenders/wildlife.ts';
import { contentOf, packOf } from '../packs.ts';
import { cpuTime, type Contender, type Work } from '../work.ts';

const STEPS = 5;
const WARM_UP_TURNS = 1_500_000;

/** Every size is timed over the same steps of its world's life, with its code already optimized. */
const crowd = (id: 'ocean' | 'tundra', count: number, core?: typeof releasedCore) => async (): Promise<Contender> => {
  const make = await grownWorld(id, count, await core?.());
  if (count < 100_000) make().step(WARM_UP_TURNS / count);
  const world = make();
  world.step(WARM_UP_TURNS / 100_000);
  return {
    sample() {
      const creatures = world.creatures().length;
      // Brings back into the cache what the other contenders pushed out, which would count most against a small world.
      world.step();
      return (cpuTime(() => world.step(STEPS)) * 1e6) / STEPS / creatures;
    },
  };
};

const crowds = (name: string, id: 'ocean' | 'tundra'): Work => ({
  name,
  unit: 'ns per creature and step',
  // V8 compiles a turn again whenever it first takes a rare branch, which makes some samples twice as long.
  warmUps: 5,
  samples: 25,
  contenders: {
    '1,000': crowd(id, 1000),
    '10,000': crowd(id, 10_000),
    '100,000': crowd(id, 100_000),
    [RELEASE]: crowd(id, 10_000, releasedCore),
  },
  rows: [
    { of: '10,000', against: RELEASE, fasterBy: 1.5 },
    { of: '10,000', against: '1,000', atMost: 2 },
    { of: '100,000', against: '1,000', atMost: 2 },
  ],
});

/** Five species to a behavior. A sample loads 1,000 species in all. */
const loading = (count: number) => (): Contender => {
  const files: Record<string, object> = {};
  for (let i = 0; i < count; i++) {
    const behavior = `grazer-${Math.floor(i / 5)}`;
    files[`behaviors/${behavior}.json`] = { id: behavior, ...grazerBehavior({ nested: true, pace: 1 }) };
    files[`species/goat-${i}.json`] = { id: `goat-${i}`, behavior, params: { drinkTime: i } };
  }
  const pack = packOf(files);
  return {
    sample: () =>
      cpuTime(() => {
        for (let loaded = 0; loaded < 1000; loaded += count) contentOf([pack]);
      }),
  };
};

export const works: Work[] = [
  crowds('Ocean', 'ocean'),
  crowds('Tundra', 'tundra'),
  {
    name: 'Load and check',
    unit: 'µs per species',
    contenders: { '100 species': loading(100), '1,000 species': loading(1000) },
    rows: [{ of: '1,000 species', against: '100 species', atMost: 1.5 }],
  },
];
