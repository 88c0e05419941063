import { once } from 'node:events';
import { inspect } from '@ethogram/core/inspect';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { critter, start } from './harness.ts';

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

  socket.terminate();
  world.step();
  await once(server, 'connection');
  expect(world.tick).toBe(2);
});

it('refuses an address that is not this machine, before connecting', () => {
  expect(() => inspect(start(files).world, { url: 'http://editor.invalid' })).toThrow('only on this machine');
});
