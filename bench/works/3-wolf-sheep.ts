import { createWorld } from '@ethogram/core';
import { agentScriptPasture, loadAgentScript, pastureByHand, type Pasture } from '../contenders/pastures.ts';
import { contentOf, shipped } from '../packs.ts';
import { cpuTime, type Contender, type Work } from '../work.ts';

const STEPS = 100;
const CHECKS = 3;

/** Its result is the turns that sheep and wolves took, over a few seeds. */
function contender(make: (seed: number) => Pasture): Contender {
  let seed = 0;
  let result = [0, 0];
  while (seed < CHECKS) {
    const pasture = make(++seed);
    for (let i = 0; i < STEPS; i++) {
      result = pasture.counts().map((count, kind) => result[kind]! + count);
      pasture.step();
    }
  }
  return {
    result,
    sample() {
      const pasture = make(++seed);
      return cpuTime(() => {
        for (let i = 0; i < STEPS; i++) pasture.step();
      });
    },
  };
}

export const works: Work[] = [
  {
    name: 'Wolf-sheep, 100 steps',
    unit: 'ms',
    warmUps: 0,
    samples: 5,
    tolerance: 0.05,
    contenders: {
      async Ethogram() {
        const content = contentOf([await shipped('examples/wolf-sheep')]);
        return contender((seed) => {
          const world = createWorld(content, 'wolf-sheep', { seed });
          return {
            step: () => world.step(),
            counts: () => ['sheep', 'wolf'].map((kind) => world.creatures(kind).length),
          };
        });
      },
      'hand-written': () => contender(pastureByHand),
      async AgentScript() {
        const Model = await loadAgentScript();
        return contender((seed) => agentScriptPasture(Model, seed));
      },
    },
    rows: [
      { of: 'Ethogram', against: 'hand-written', atMost: 4 },
      { of: 'Ethogram', against: 'AgentScript', fasterBy: 3 },
    ],
  },
];
