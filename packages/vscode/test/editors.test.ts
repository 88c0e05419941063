import { expect, test, vi } from 'vitest';
import { Editors } from '../src/editors.ts';
import { at, pack, standIn, STAY } from './support.ts';

const SERVE = `console.log('The editor is at http://127.0.0.1:4747/#' + process.pid); ${STAY}`;

function editorsOf(code: string) {
  const { start, calls } = standIn(code);
  const listener = { printed: vi.fn(), crashed: vi.fn(), counted: vi.fn() };
  return { editors: new Editors(start, listener), calls, ...listener };
}

test('an editor is reused until its pack needs something else, and is stopped at the end', async () => {
  const { editors, calls, crashed, counted } = editorsOf(SERVE);
  const addresses = await Promise.all([editors.addressFor(pack('mod')), editors.addressFor(pack('mod'))]);
  expect(addresses).toEqual(Array(2).fill(`http://127.0.0.1:4747/#${calls[0].child.pid}`));

  await editors.addressFor(
    pack('mod', 'mod', { paths: [at('farm'), at('mod')], words: at('words.json'), limits: { states: 9 } }),
  );
  expect(calls.map(({ args, child }) => [args, child.killed])).toEqual([
    [['edit', at('mod'), '--no-open'], true],
    [['edit', at('farm'), at('mod'), '--words', at('words.json'), '--limit=states=9', '--no-open'], false],
  ]);

  await editors.stopAll();
  expect(calls[1].child.signalCode).toBe('SIGTERM');
  expect(counted).toHaveBeenLastCalledWith(0);
  expect(crashed).not.toHaveBeenCalled();
});

test('an editor that cannot start says why, and is tried again', async () => {
  const { editors, calls } = editorsOf("console.error('error: There is no file words.json.'); process.exit(2)");
  const message = 'The editor for farm did not start. There is no file words.json.';
  await expect(editors.addressFor(pack('farm'))).rejects.toThrow(message);
  await expect(editors.addressFor(pack('farm'))).rejects.toThrow(message);
  expect(calls).toHaveLength(2);
});

test('an editor that ends by itself is reported', async () => {
  const { editors, crashed } = editorsOf("console.log('http://127.0.0.1:4747/'); process.exitCode = 3");
  await editors.addressFor(pack('farm'));
  await expect.poll(() => crashed.mock.calls, { timeout: 60_000 }).toEqual([[pack('farm'), 'It ended with status 3.']]);
});
