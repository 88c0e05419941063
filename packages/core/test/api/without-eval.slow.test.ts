import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { startNode } from '../../../../test/support/processes.ts';
import { repository } from '../../../../test/support/test-build.ts';

const urlOf = (path: string) => pathToFileURL(join(repository, path)).href;

// Core remembers whether eval is forbidden, so this test has a process of its own.
test('the compiled engine falls to reference where eval is forbidden, after one try', async () => {
  const game = `
    import { checkPacks, createWorld } from ${JSON.stringify(urlOf('packages/core/src/index.ts'))};
    let tries = 0;
    globalThis.Function = new Proxy(Function, {
      construct() {
        tries++;
        throw new EvalError('Refused by the content security policy.');
      },
    });
    const runs = [undefined, 'compiled'].map((engine) => {
      const { content } = checkPacks([${JSON.stringify(pack(critter({ vars: { turns: 0 }, tick: 'turns += 1' })))}]);
      const world = createWorld(content, 'here', { engine });
      world.step(3);
      return { engine: world.engine, turns: world.get('a').vars.turns };
    });
    console.log(JSON.stringify({ runs, tries }));`;
  const args = ['--import', urlOf('test/support/run-source.js'), '--input-type=module', '--eval', game];
  const { status, stdout, stderr } = await startNode(args, repository).ended;
  expect(status, stderr).toBe(0);
  const run = { engine: 'reference', turns: 3 };
  expect(JSON.parse(stdout)).toEqual({ runs: [run, run], tries: 1 });
});
