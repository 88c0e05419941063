import { chmodSync, chownSync, existsSync, mkdirSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { farm } from '../command.ts';
import { AS_A_USER, failingAtRename, FULL_DISK, hardWorkspace, killedAtWrite, PLAINLY } from '../hard-conditions.ts';

const onLinux = describe.runIf(process.platform === 'linux');
const TOO_LARGE = 'the file would be larger than the system allows.';
const SWEEP = 'sweep farm --ticks 2 --workers 1 --seeds 3 --vary goat.grazeAbove=0..1:0.1';
const TUNE = `tune farm --ticks 7 --seeds 2 --tries 20 --workers 1 --vary goat.grazeAbove --goal 'entered(goat,grazing)==0'`;
const FOR_EVER = '--ticks 1000000000000';
const LONG = 'x'.repeat(1100);

/** Each output that is made of it takes more than 1,024 bytes, and its one scenario fails. */
const bigFarm = {
  ...farm,
  'farm/worlds/field.json': {
    ...farm['farm/worlds/field.json'],
    spawn: [
      { species: 'goat', name: 'a' },
      { species: 'goat', count: 40 },
    ],
  },
  'farm/scenarios/soon.json': {
    id: 'soon',
    world: 'field',
    for: '5min',
    expect: [{ who: 'a', is: 'grazing', by: 3, description: LONG }],
  },
};

onLinux('on a full disk', () => {
  test.each([
    ['run farm --save', 'save.json'],
    ['run farm --trace', 'trace.jsonl'],
    ['pack farm -o', 'farm.zip'],
    ['pack farm -o', 'farm.json'],
    ['explain farm --tick 5 --creature a --record', 'recording.json'],
    ['test farm --recordings . --junit', 'junit.xml'],
    [`${SWEEP} -o`, 'rows.csv'],
    [`${SWEEP} --summary`, 'summary.csv'],
  ])('%s %s fails, and the old file stays', async (call, file) => {
    const { under, contents } = hardWorkspace({ ...bigFarm, [file]: 'old' });
    const before = contents();
    expect(await under(FULL_DISK, `${call} ${file}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`error: Cannot write ${file}: ${TOO_LARGE}`),
    });
    expect(contents()).toEqual(before);
  });

  test('a scenario that fails is reported without its recording', async () => {
    const { under, contents } = hardWorkspace({ ...bigFarm, 'ethogram-failures/farm.soon.recording.json': 'old' });
    expect(await under(FULL_DISK, 'test farm')).toMatchObject({
      stdout: expect.stringContaining('0 passed, 1 failed'),
      stderr: `warning: No recording of farm:soon was written to ethogram-failures: ${TOO_LARGE}\n`,
    });
    expect(contents('ethogram-failures')).toEqual({ 'farm.soon.recording.json': 'old' });
  });

  test('results that are redirected to a file are not cut short in silence', async () => {
    const { under } = hardWorkspace(bigFarm);
    for (const call of [SWEEP, 'run farm --json', 'test farm'])
      expect(await under(FULL_DISK, `${call} > out`), call).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('Cannot write to standard output'),
      });
  });

  test('the results of the work are still given', async () => {
    const { under } = hardWorkspace(bigFarm);
    const whole = await under(PLAINLY, SWEEP);
    expect((await under(FULL_DISK, `${SWEEP} -o rows.csv`)).stdout).toBe(whole.stdout);

    const error = `Cannot write out: ${TOO_LARGE}`;
    const json = async (call: string) => JSON.parse((await under(FULL_DISK, `${call} out --json`)).stdout);
    expect(await json(`${SWEEP} -o`)).toMatchObject({ error, rows: { length: 33 } });
    expect(await json('run farm --ticks 3 --save')).toMatchObject({ error, tick: 3 });
    expect(await json('test farm --junit')).toMatchObject({ error, failed: 1 });
  });

  test('a run whose trace fills the disk stops there, and is still saved and summed up', async () => {
    const { under, read, contents } = hardWorkspace({ ...farm, 'out/trace.jsonl': 'old' });
    const call = `run farm ${FOR_EVER} --trace out/trace.jsonl --save out/save.json`;
    const error = `Cannot write out/trace.jsonl: ${TOO_LARGE}`;
    const { status, stdout, stderr } = await under('ulimit -f 20; exec', call);
    expect(status).toBe(1);
    expect(stdout).toContain('farm:field, seed 1');
    expect(stderr).toContain(`error: ${error}\nStopped after step`);
    expect(Object.keys(contents('out')).sort()).toEqual(['save.json', 'trace.jsonl']);
    expect(read('out/trace.jsonl')).toBe('old');

    const stopped = JSON.parse((await under('ulimit -f 20; exec', `${call} --json`)).stdout);
    const loaded = JSON.parse((await under(PLAINLY, 'run farm --load out/save.json --ticks 0 --json')).stdout);
    expect(stopped).toMatchObject({ error, tick: loaded.tick, hash: loaded.hash });
  });

  test('a journal keeps whole lines, and the sweep goes on from them once there is room', async () => {
    const { under, read } = hardWorkspace(farm);
    const call = `${SWEEP} --resume runs.jsonl`;
    expect(await under(FULL_DISK, call)).toMatchObject({ status: 1, stderr: expect.stringContaining(TOO_LARGE) });
    expect(read('runs.jsonl')).toMatch(/^(\{.*\}\n){2,}$/);
    expect(await under(PLAINLY, call)).toMatchObject({
      status: 0,
      stdout: (await under(PLAINLY, SWEEP)).stdout,
      stderr: expect.stringMatching(/has \d+ of 33 runs/),
    });
  });

  test('init and tune leave nothing, and tune still gives its answer', async () => {
    const { under, contents } = hardWorkspace({ ...farm, 'game/.vscode/tasks.json': 'mine' });
    const before = contents();
    for (const folder of ['new/warren', 'game'])
      expect(await under(FULL_DISK, `init ${folder}`)).toMatchObject({
        status: 1,
        stderr: `error: Cannot write ${folder}: ${TOO_LARGE}\n`,
      });
    // The goals are quoted in the patch's manifest.
    const tuned = await under(FULL_DISK, `${TUNE} --goal 'steps > 0.${'0'.repeat(950)}' --json`);
    expect(tuned.status).toBe(1);
    expect(JSON.parse(tuned.stdout)).toMatchObject({
      reached: true,
      patch: null,
      error: `Cannot write tuned: ${TOO_LARGE}`,
    });
    expect(contents()).toEqual(before);
  });

  test("the editor's Save changes none of its files, and makes no half mod", async () => {
    const { editUnder, contents } = hardWorkspace(farm);
    const before = contents();
    const { save, change, call } = await editUnder(FULL_DISK, 'farm --mods mods');
    const fitting = [change('pack.json', '{}'), change('traits/new/a.json', '{}'), change('worlds/field.json', null)];
    expect(await save(...fitting, change('species/goat.json', LONG))).toEqual({
      status: 500,
      error: `Cannot write species/goat.json: ${TOO_LARGE}`,
      versions: [],
    });
    const files = [
      { path: 'pack.json', text: '{}' },
      { path: 'species/goat.json', text: LONG },
    ];
    expect(await call('/api/packs', { id: 'lean', files })).toMatchObject({ status: 500 });
    expect(contents()).toEqual(before);
    expect(await save(...fitting)).toMatchObject({ status: 200 });
  });
});

onLinux('when it is stopped', () => {
  test('tune, killed at any write, leaves no folder, and the next call gets through', async () => {
    const { under, path, contents } = hardWorkspace(farm);
    let kills = 0;
    while ((await under(killedAtWrite(kills + 1), TUNE)).status === null) {
      expect(existsSync(path('tuned'))).toBe(false);
      kills++;
    }
    // Two files and the move, at least.
    expect(kills).toBeGreaterThanOrEqual(3);
    expect(Object.keys(contents('tuned')).sort()).toEqual(['pack.json', 'species', 'species/goat.json']);
  });

  test('a folder that was there is no pack until it is whole, and is still the same folder', async () => {
    const { under, path, contents } = hardWorkspace(farm);
    for (let nth = 1; ; nth++) {
      rmSync(path('tuned'), { recursive: true, force: true });
      mkdirSync(path('tuned'));
      const { ino } = statSync(path('tuned'));
      const { status } = await under(killedAtWrite(nth), TUNE);
      expect(existsSync(path('tuned/pack.json'))).toBe(status === 0);
      expect(statSync(path('tuned')).ino).toBe(ino);
      if (status !== null) break;
    }
    expect(Object.keys(contents('tuned')).sort()).toEqual(['pack.json', 'species', 'species/goat.json']);
  });

  test('init takes its files back out of a folder if one cannot be moved in', async () => {
    const { under, contents } = hardWorkspace({ 'game/.vscode/tasks.json': 'mine', 'game/species/elk.json': 'mine' });
    const before = contents();
    expect(await under(failingAtRename(6), 'init game')).toMatchObject({
      status: 1,
      stderr: 'error: Cannot write game: it is in use.\n',
    });
    expect(contents()).toEqual(before);
  });

  test("the editor's Save says which files it had replaced when a rename failed", async () => {
    const { editUnder, contents } = hardWorkspace(farm);
    const before = contents();
    const { save, change } = await editUnder(failingAtRename(2), 'farm');
    const changes = [change('pack.json', '{}'), change('traits/a.json', '{}'), change('worlds/field.json', null)];
    expect(await save(...changes)).toMatchObject({ status: 500, versions: [expect.any(String)] });
    expect(contents()).toEqual({ ...before, 'farm/pack.json': '{}' });
  });

  test('an old trace stays while a run goes on, and a request to end puts the new one in its place', async () => {
    const { start, read, contents } = hardWorkspace({ ...farm, 'out/trace.jsonl': 'old' });
    const { child, output, ended } = start(`run farm ${FOR_EVER} --trace out/trace.jsonl`.split(' '));
    try {
      await vi.waitUntil(() => output.stderr.includes('steps'), 60_000);
      expect(read('out/trace.jsonl')).toBe('old');
    } finally {
      child.kill('SIGTERM');
    }
    expect(await ended).toMatchObject({ status: 130 });
    expect(Object.keys(contents('out'))).toEqual(['trace.jsonl']);
    expect(read('out/trace.jsonl').endsWith('}\n')).toBe(true);
  });
});

onLinux('an output that cannot be written', () => {
  const files = {
    ...farm,
    'farm/scenarios/long.json': { id: 'long', world: 'field', for: '5min', expect: [{ who: 'a', is: 'grazing' }] },
    'locked/old.json': 'old',
    'read-only.json': 'old',
  };

  // A run or a sweep that was not refused would not end.
  test.each([
    `run farm ${FOR_EVER} --save`,
    `run farm ${FOR_EVER} --trace`,
    'sweep farm --ticks 1000000000 -o',
    'sweep farm --ticks 1000000000 --summary',
    'explain farm --tick 1000000000 --creature a --record',
    'test farm --junit',
    'pack farm -o',
  ])('is refused before the work of %s', async (call) => {
    const { under, contents, makeReadOnly, path } = hardWorkspace(files);
    symlinkSync('locked/old.json', path('link.json'));
    makeReadOnly('locked', 'read-only.json');
    const before = contents();
    const outputs = ['locked/old.json', 'locked/new.json', 'link.json', 'read-only.json'];
    expect(await Promise.all(outputs.map((file) => under(AS_A_USER, `${call} ${file}`)))).toEqual(
      outputs.map((file) => ({
        status: 2,
        stdout: '',
        stderr: `error: Cannot write ${file}: permission is denied.\n`,
      })),
    );
    expect(contents()).toEqual(before);
  });

  test('is refused first too when it is a folder or a journal, or when the disk has no room at all', async () => {
    const { under, makeReadOnly } = hardWorkspace(files);
    makeReadOnly('locked', 'read-only.json');
    const refused = (why: string) => ({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
    const calls = [`${TUNE} -o locked/a/b`, 'init locked', 'test farm --recordings locked/a'];
    for (const call of [...calls, `${SWEEP} --resume locked/new.json`, `${SWEEP} --resume read-only.json`])
      expect(await under(AS_A_USER, call), call).toEqual(refused('permission is denied'));
    expect(await under('ulimit -f 0; exec', `run farm ${FOR_EVER} --save save.json`)).toEqual(refused(TOO_LARGE));
  });

  test('is not one that only needs adding to, or that nobody asked for', async () => {
    const { under, makeReadOnly } = hardWorkspace({ ...files, 'runs.jsonl': '' });
    makeReadOnly('.');
    expect(await under(AS_A_USER, `${SWEEP} --resume runs.jsonl`)).toMatchObject({ status: 0 });
    expect((await under(AS_A_USER, 'test farm')).stdout).toMatch(/\d passed/);
  });

  test("stops the whole of the editor's Save", async () => {
    const { editUnder, contents, makeReadOnly } = hardWorkspace(farm);
    makeReadOnly('farm/species');
    const before = contents();
    const { save, change } = await editUnder(AS_A_USER, 'farm');
    for (const text of ['{}', null])
      expect(await save(change('pack.json', '{}'), change('species/goat.json', text))).toMatchObject({
        status: 500,
        error: 'Cannot write species/goat.json: permission is denied.',
      });
    expect(contents()).toEqual(before);
  });
});

onLinux('a file that is replaced', () => {
  test.each(['--save', '--trace'])('by %s keeps its mode, its owner and the links to it', async (option) => {
    const { under, path, read } = hardWorkspace({ ...farm, 'store/old': 'old' });
    chmodSync(path('store/old'), 0o660);
    if (process.getuid?.() === 0) chownSync(path('store/old'), 1234, 5678);
    const { mode, uid, gid } = statSync(path('store/old'));
    for (const name of ['old', 'new']) {
      symlinkSync(`store/${name}`, path(name));
      await under(`umask 022; exec`, `run farm --ticks 0 ${option} ${name}`);
      expect(readlinkSync(path(name))).toBe(`store/${name}`);
      expect(read(`store/${name}`)).toContain('farm:goat');
    }
    expect(statSync(path('store/old'))).toMatchObject({ mode, uid, gid });
    expect(statSync(path('store/new')).mode & 0o777).toBe(0o644);
  });

  test('may have the longest name that the system allows', async () => {
    const name = 'n'.repeat(255);
    const { ethogram, read } = hardWorkspace({ ...farm, [name]: 'old' });
    await ethogram(`run farm --ticks 0 --save ${name}`);
    expect(read(name)).toContain('farm:goat');
  });

  test('is never the one that standard output goes to', async () => {
    const { under, read } = hardWorkspace({ ...farm, log: 'earlier\n' });
    await under(PLAINLY, 'run farm --ticks 1 --trace /dev/stdout >> log');
    expect(read('log')).toMatch(/^earlier\n\{"tick":0,"type":"spawn"[^]*farm:field, seed/);
  });
});
