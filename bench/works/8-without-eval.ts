import { pathToFileURL } from 'node:url';
import {
  createWorld,
  type CompiledCode,
  type Content,
  type PackFiles,
  type World,
  type WorldOptions,
} from '@ethogram/core';
import { buildCommand, COMMAND, node, writeBundle } from '../command.ts';
import { grazerPack, grazerWorld } from '../contenders/grazers.ts';
import { contentOf, shipped } from '../packs.ts';
import { perCreature, type Contender, type Work } from '../work.ts';

/** Enough for a busy behavior to be pinned. */
const WARM_UP_TURNS = 1_500_000;

interface Subject {
  pack(): PackFiles | Promise<PackFiles>;
  start(content: Content, options: WorldOptions): World;
}

async function compile(pack: PackFiles): Promise<CompiledCode> {
  const bundle = writeBundle('precompiled', pack);
  const output = bundle.replace(/json$/, 'js');
  node(COMMAND, 'compile', bundle, '-o', output);
  return ((await import(pathToFileURL(output).href)) as { default: CompiledCode }).default;
}

function sampled(world: World, turns: number): Contender {
  const count = world.creatures().length;
  world.step(Math.ceil(turns / count));
  const sample = perCreature(
    () => world.step(),
    () => count,
  );
  return { sample, result: turns === WARM_UP_TURNS ? [parseInt(world.hash().slice(0, 8), 16)] : undefined };
}

function withoutEval(name: string, subject: Subject): Work {
  const precompiled = (earlierWorlds: number) => async () => {
    const pack = await subject.pack();
    const content = contentOf([pack], { compiled: await compile(pack) });
    for (let i = 0; i < earlierWorlds; i++) sampled(subject.start(content, {}), WARM_UP_TURNS);
    return sampled(subject.start(content, {}), WARM_UP_TURNS);
  };
  return {
    name,
    unit: 'ns per creature and step',
    warmUps: 5,
    samples: 15,
    contenders: {
      async 'with eval'() {
        buildCommand();
        return sampled(subject.start(contentOf([await subject.pack()]), {}), WARM_UP_TURNS);
      },
      'first world': precompiled(0),
      'third world': precompiled(2),
      interpreter: async () =>
        sampled(subject.start(contentOf([await subject.pack()]), { engine: 'reference' }), WARM_UP_TURNS / 10),
    },
    rows: [
      { of: 'first world', against: 'with eval', atMost: 1.2 },
      { of: 'third world', against: 'with eval', atMost: 1.7 },
      { of: 'interpreter', against: 'with eval' },
    ],
  };
}

const grazing = { nested: true, pace: 1, count: 5000 };

export const works: Work[] = [
  withoutEval('Without eval, decisions', {
    pack: () => grazerPack(grazing),
    start: (content, options) => grazerWorld(grazing, createWorld(content, 'field', options)),
  }),
  withoutEval('Without eval, flocking', {
    pack: () => shipped('examples/flocking'),
    start: (content, options) => createWorld(content, 'flocking', options),
  }),
];
