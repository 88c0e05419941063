import type { PackFiles } from '@ethogram/core';
import { decodeText, LiveCheck, lint } from '@ethogram/tools/authoring';
import { checkScenarios } from '@ethogram/tools/balance';
import { goatFiles, SPECIES } from '../contenders/goats.ts';
import { contentOf, packOf, shipped } from '../packs.ts';
import { cpuTime, type Contender, type Work } from '../work.ts';

const KEYSTROKES = 10;

type Packs = () => PackFiles[] | Promise<PackFiles[]>;

const goats = (speciesPerBehavior: number, more?: object) => (): PackFiles[] => [
  packOf(goatFiles(speciesPerBehavior, more)),
];

async function wildlifeMod(): Promise<PackFiles[]> {
  const wildlife = await shipped('content');
  const { species } = contentOf([wildlife]);
  const files: Record<string, object> = {};
  for (let i = 0; i < SPECIES; i++)
    files[`species/kind-${i}.json`] = { id: `kind-${i}`, extends: species[i % species.length] };
  return [wildlife, packOf(files, { wildlife: '*' })];
}

const whole = (make: Packs) => async (): Promise<Contender> => {
  const packs = await make();
  return {
    sample: () =>
      cpuTime(() => {
        const content = contentOf(packs);
        lint(content);
        checkScenarios(content);
      }),
  };
};

/** Each keystroke adds a character at the start of a file, which moves all that it holds. */
const typing = (make: Packs, path: string, character: string) => async (): Promise<Contender> => {
  const packs = await make();
  const typedIn = packs.findLastIndex(({ files }) => path in files);
  const { name, files } = packs[typedIn]!;
  let text = decodeText(files[path]!);
  const live = new LiveCheck();
  live.diagnose(packs);
  return {
    sample: () =>
      cpuTime(() => {
        for (let i = 0; i < KEYSTROKES; i++) {
          text = character + text;
          live.diagnose(packs.with(typedIn, { name, files: { ...files, [path]: text } }));
        }
      }) / KEYSTROKES,
  };
};

function keystrokes(name: string, make: Packs, behavior: string): Work {
  const typists = {
    'in a species': typing(make, 'species/kind-7.json', ' '),
    'a mistake in a species': typing(make, 'species/kind-7.json', 'x'),
    'in a behavior': typing(make, behavior, ' '),
  };
  return {
    name,
    unit: 'ms',
    samples: 5,
    contenders: { 'full check': whole(make), ...typists },
    rows: Object.keys(typists).map((of) => ({ of, against: 'full check', atMost: 0.1 })),
  };
}

const CALLING = { senses: { all: {} }, exit: "send(all, 'farewell')" };

export const works: Work[] = [
  keystrokes('A keystroke, with 200 behaviors', goats(5), 'behaviors/grazer-1.json'),
  keystrokes('A keystroke, with 200 that send to any creature', goats(5, CALLING), 'behaviors/grazer-1.json'),
  keystrokes('A keystroke, with one behavior', goats(SPECIES), 'behaviors/grazer-0.json'),
  keystrokes('A keystroke, in a mod of wildlife', wildlifeMod, 'behaviors/tundra/pack.json'),
];
