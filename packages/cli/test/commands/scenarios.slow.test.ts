import { expect, it } from 'vitest';
import { startNode } from '../../../../test/support/processes.ts';
import { farm, main, workspace } from '../command.ts';

const scenario = (id, expectation) => ({
  [`farm/scenarios/${id}.json`]: { id, world: 'field', for: '11min', expect: [{ who: 'a', ...expectation }] },
});
const files = {
  ...farm,
  ...scenario('grazes', { is: 'grazing', by: '5min' }),
  ...scenario('soon', { is: 'grazing', by: 3, description: '<a> & "b"\u0001' }),
};

it('names the guard of a failure, lists what was never covered, and writes JUnit and a recording', async () => {
  const { ethogram, read } = workspace(files);
  const { status, stdout } = await ethogram('test farm --junit out.xml');
  expect(status).toBe(1);
  for (const part of [
    'pass  farm:grazes',
    'FAIL  farm:soon',
    'hunger 0.375 > grazeAbove 0.5',
    'farm/behaviors/grazer.json:',
    'never entered: fleeing',
    '1 passed, 1 failed',
  ])
    expect(stdout).toContain(part);
  expect(read('out.xml')).toMatch(/tests="2" failures="1".*<failure message="&#60;a&#62; &#38; &#34;b&#34; :/s);
  expect(JSON.parse(read('ethogram-failures/farm.soon.recording.json'))).toMatchObject({ format: 1 });
});

it('prints no heading for coverage if no behavior has states', async () => {
  const { ethogram } = workspace({
    ...farm,
    'farm/behaviors/grazer.json': { id: 'grazer', params: { grazeAbove: 0 } },
    'farm/worlds/field.json': { id: 'field', spawn: [{ species: 'goat', name: 'a' }] },
    ...scenario('stays', { exists: true }),
  });
  expect((await ethogram('test farm')).stdout).toBe('pass  farm:stays\n\n1 passed, 0 failed\n');
});

it('runs only those asked for, and prints JSON', async () => {
  const { json } = workspace(files);
  expect(await json('test farm --only grazes')).toMatchObject({
    status: 0,
    passed: 1,
    failed: 0,
    scenarios: [{ id: 'farm:grazes', passed: true }],
  });
  expect(await json('test farm --only nothing')).toMatchObject({ status: 2 });
});

it('runs scenarios by their full ids, and gives each result on a line before the whole', async () => {
  const { ethogram } = workspace({ ...files, ...scenario('grazes-again', { is: 'grazing' }) });
  const { stdout } = await ethogram('test farm --scenario farm:grazes --scenario farm:soon --json --stream');
  const [first, second, whole, ...more] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([first, second, ...more]).toMatchObject([
    { scenario: { id: 'farm:grazes', passed: true } },
    { scenario: { id: 'farm:soon', passed: false } },
  ]);
  expect(whole).toMatchObject({ passed: 1, failed: 1, scenarios: [first.scenario, second.scenario] });
  expect(await ethogram('test farm --scenario grazes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no scenario "grazes". Give a full id'),
  });
  expect(await ethogram('test farm --stream')).toMatchObject({ status: 2, stderr: 'error: --stream needs --json.\n' });
});

it('lets a mistake stop only its own scenario, among those chosen by id', async () => {
  const { ethogram } = workspace({ ...files, ...scenario('bad', { is: 'fleing' }) });
  const { status, stdout } = await ethogram('test farm --scenario farm:bad --scenario farm:grazes --json --stream');
  const diagnostics = [{ file: 'scenarios/bad.json', severity: 'error' }];
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { notRun: 'farm:bad', diagnostics },
    { scenario: { id: 'farm:grazes', passed: true } },
    { diagnostics },
  ]);
  expect(await ethogram('test farm --scenario farm:grazes')).toMatchObject({ status: 0 });
});

it("loads the packs with the game's limits", async () => {
  const { status, stdout } = await workspace(files).ethogram('test farm --limit fileBytes=20 --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics[0].message).toContain('"fileBytes"');
});

it("runs on Electron's Node, as the VS Code extension has it do", async () => {
  const electron = "data:text/javascript,process.versions.electron = '37.0.0'";
  const { ended } = startNode(
    ['--import', electron, main, 'test', 'farm', '--only', 'grazes'],
    workspace(files).folder,
  );
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('pass  farm:grazes') });
});

it("has both check and test report a scenario's mistake", async () => {
  const { json } = workspace({ ...farm, ...scenario('typo', { is: 'fleing', when: 'never' }) });
  for (const command of ['check', 'test'])
    expect(await json(`${command} farm`)).toMatchObject({ status: 1, diagnostics: [{ code: 'unknown-state' }] });
});

it('passes the scenario of a new pack', async () => {
  const { ethogram, json } = workspace();
  await ethogram('init warren');
  expect(await json('test warren')).toMatchObject({ status: 0, passed: 1 });
});
