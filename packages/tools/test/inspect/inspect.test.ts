import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from '@ethogram/tools/inspect';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { critter, start } from '../../../../test/support/harness.ts';

const files = critter(
  {
    params: { limit: { default: 5, max: 9 } },
    vars: { n: 0 },
    tick: 'n += 1',
    initial: 'low',
    states: { low: { tick: [{ guard: 'n > limit', target: 'high' }] }, high: {} },
  },
  { spawn: [{ species: 'critter', count: 3 }] },
);
const until = (check) => vi.waitFor(check, { timeout: 30_000 });

it('streams only the watched creature, takes a parameter back, and reconnects', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const { world } = start(files);
  const stop = inspect(world, { url: `http://127.0.0.1:${server.address().port}` });
  onTestFinished(() => {
    stop();
    server.close();
  });
  const [socket] = await once(server, 'connection');
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const last = (type) => heard.findLast((message) => message.type === type);
  const tell = (message) => socket.send(JSON.stringify(message));

  socket.send('not JSON');
  tell({ type: 'ethogram.editors', count: 1 });
  tell({ type: 'ethogram.watch', watcher: 'me', creature: 2 });
  tell({ type: 'ethogram.set', species: 'test:critter', name: 'limit', value: 0 });
  tell({ type: 'ethogram.set', species: 'test:critter', name: 'limit', value: 10 });
  await until(() => expect(last('ethogram.refused').message).toContain('maximum of 9'));
  world.step();
  await until(() =>
    expect(last('@xstate.snapshot')).toMatchObject({
      snapshot: { value: 'high', context: { n: 1 } },
      ethogram: { fired: [0] },
    }),
  );
  expect(JSON.parse(last('@xstate.actor').definition)).toMatchObject({ initial: 'low', states: { low: {}, high: {} } });
  expect(last('ethogram.world').species).toMatchObject([{ id: 'test:critter', count: 3 }]);
  expect(new Set(heard.flatMap(({ sessionId }) => sessionId ?? []))).toEqual(new Set(['creature-2']));

  expect(last('@xstate.snapshot').ethogram.overridden).toEqual({ limit: 'test:critter' });
  expect(last('ethogram.world').overrides).toMatchObject([
    { name: 'limit', value: 0, places: [{ file: 'species/critter.json', value: 5 }] },
  ]);
  tell({ type: 'ethogram.lift', target: 'test:critter', name: 'limit' });
  await until(() => expect(last('ethogram.world').overrides).toEqual([]));
  expect(world.get(2).params.limit).toBe(5);

  socket.terminate();
  world.step();
  await once(server, 'connection');
  expect(world.tick).toBe(2);
});

it.for([
  { way: 'a closed socket', options: {}, reason: 'Not from there.' },
  { way: 'a status', options: { verifyClient: (_, done) => done(false, 403) }, reason: '403' },
])('warns once of a refusal by $way, and keeps trying', async ({ options, reason }) => {
  const http = createServer().listen(0, '127.0.0.1');
  new WebSocketServer({ server: http, ...options }).on('connection', (socket) => socket.close(1008, reason));
  await once(http, 'listening');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const stop = inspect(start(files).world, { url: `http://127.0.0.1:${http.address().port}` });
  onTestFinished(() => {
    stop();
    http.close();
    warn.mockRestore();
  });
  for (let tries = 0; tries < 3; tries++) await once(http, 'upgrade');
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`refused this game.*${reason}`)]]);
});

it('refuses an address that is not this machine, before connecting', () => {
  expect(() => inspect(start(files).world, { url: 'http://editor.invalid' })).toThrow('only on this machine');
});
