import { expect, test } from 'vitest';
import { runScenarios } from '../src/run-scenarios.ts';
import { at, pack, standIn, STAY } from './support.ts';

const mod = pack('mod', 'mod', { paths: [at('farm'), at('zipped.zip'), at('mod')], limits: { workPerStep: 9 } });
const packs = [pack('farm', 'another-farm'), pack('farm'), mod];
const printing = (...lines: unknown[]) =>
  lines.map((line) => `console.log(JSON.stringify(${JSON.stringify(line)}));`).join('');
const passing = { scenario: { id: 'mod:a', passed: true, seconds: 2, expectations: [] } };

async function run(code: string, { cancelAfterFirst = false } = {}) {
  const { start, calls } = standIn(code);
  const canceling = new AbortController();
  const asked = {
    pack: mod,
    packs,
    ids: ['mod:a', 'mod:b'],
    recordings: at('failures'),
    signal: canceling.signal,
  };
  const outcomes = [];
  for await (const outcome of runScenarios(start, asked)) {
    outcomes.push(outcome);
    if (cancelAfterFirst) canceling.abort();
  }
  return { outcomes, calls };
}

test('a failure stands at its expectation, and each guard in the pack that is required', async () => {
  const why = [
    { text: 'It is blocked.', at: { pack: 'farm', file: 'behaviors/grazer.json', line: 9, column: 20 } },
    { text: 'Another came first.', at: { pack: 'zipped', file: 'behaviors/part.json', line: 2, column: 1 } },
  ];
  const expectation = {
    text: 'a is grazing',
    at: { pack: 'mod', file: 'scenarios/b.json', line: 5, column: 3 },
    failure: { message: 'not met.', why },
  };
  const failing = {
    scenario: { id: 'mod:b', passed: false, seconds: 1, expectations: [{ text: 'met' }, expectation] },
  };
  const { outcomes, calls } = await run(printing(passing, failing, { passed: 1, failed: 1 }));
  expect(calls[0].args.slice(0, 7)).toEqual([
    'test',
    ...mod.paths,
    '--limit=workPerStep=9',
    '--scenario=mod:a',
    '--scenario=mod:b',
  ]);
  expect(outcomes).toEqual([
    { id: 'mod:a', verdict: 'passed', milliseconds: 2000, problems: [] },
    {
      id: 'mod:b',
      verdict: 'failed',
      milliseconds: 1000,
      problems: [
        {
          text: 'a is grazing: not met.',
          place: { path: at('mod/scenarios/b.json'), line: 4, column: 2 },
          why: [
            { text: 'It is blocked.', place: { path: at('farm/behaviors/grazer.json'), line: 8, column: 19 } },
            { text: 'Another came first.' },
          ],
        },
      ],
    },
  ]);
});

test('errors in the packs are given for each scenario, without the warnings', async () => {
  const where = { pack: 'farm', file: 'species/goat.json', line: 1, column: 1 };
  const diagnostics = ['warning', 'error'].map((severity) => ({ severity, message: `One ${severity}.`, ...where }));
  const problems = [{ text: 'One error.', place: { path: at('farm/species/goat.json'), line: 0, column: 0 }, why: [] }];
  expect((await run(printing({ diagnostics }))).outcomes).toEqual([
    { id: 'mod:a', verdict: 'errored', problems },
    { id: 'mod:b', verdict: 'errored', problems },
  ]);
});

test("a scenario's own mistake is given for no other, even if the command then crashes", async () => {
  const diagnostics = [
    { severity: 'error', message: 'A typo.', pack: 'mod', file: 'scenarios/a.json', line: 1, column: 1 },
  ];
  const { outcomes } = await run(`${printing({ notRun: 'mod:a', diagnostics })} console.error('Out of memory');`);
  expect(outcomes).toMatchObject([
    { id: 'mod:a', verdict: 'errored', problems: [{ text: 'A typo.', place: { path: at('mod/scenarios/a.json') } }] },
    { id: 'mod:b', verdict: 'errored', problems: [{ text: expect.stringContaining('Out of memory') }] },
  ]);
});

test('a crash in the middle of a line keeps the results so far, and its text goes to the rest', async () => {
  const crash = `process.stdout.write('{ "scen'); console.error('Out of memory'); process.exitCode = 1;`;
  const { outcomes } = await run(printing(passing) + crash);
  expect(outcomes).toMatchObject([
    { id: 'mod:a', verdict: 'passed' },
    { id: 'mod:b', verdict: 'errored', problems: [{ text: expect.stringContaining('Out of memory') }] },
  ]);
});

test('canceling ends the command, and keeps the results so far', async () => {
  const { outcomes, calls } = await run(printing(passing) + STAY, { cancelAfterFirst: true });
  expect(outcomes).toMatchObject([{ id: 'mod:a', verdict: 'passed' }]);
  expect(calls[0].child.signalCode).toBe('SIGTERM');
});
