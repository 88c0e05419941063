import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { farm, workspace } from '../command.ts';

async function relay() {
  const { url, output } = await workspace(farm).edit('farm');
  const connect = async (path: string, headers = {}) => {
    const socket = new WebSocket(url.replace('http', 'ws') + path, { headers });
    const heard: object[] = [];
    socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())));
    const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
    await once(socket, 'open');
    onTestFinished(() => socket.terminate());
    return {
      socket,
      closed,
      say: (message: unknown) => socket.send(JSON.stringify(message)),
      hears: (...messages: object[]) =>
        vi.waitFor(() => expect(heard).toEqual(messages), 30_000).then(() => heard.splice(0)),
    };
  };
  return { connect, output, origin: new URL(url).origin };
}

test('games and editors hear each other, and a late editor catches up', async () => {
  const { connect, origin } = await relay();
  const editor = await connect('inspect?role=editor', { origin });
  const page = await connect('inspect', { origin: 'http://localhost:5173' });
  const program = await connect('inspect');
  const joined = [
    { type: 'ethogram.joined', game: 1, origin: 'http://localhost:5173' },
    { type: 'ethogram.joined', game: 2 },
  ];
  await editor.hears(...joined);

  const actor = { type: '@xstate.actor', sessionId: 'x:0' };
  const snapshots = ['resting', 'grazing'].map((value) => ({
    type: '@xstate.snapshot',
    sessionId: 'x:0',
    snapshot: { value },
  }));
  program.socket.send('not JSON');
  for (const message of [null, actor, ...snapshots]) program.say(message);
  await editor.hears(...[actor, ...snapshots].map((message) => ({ ...message, game: 2 })));

  editor.say({ type: 'tune', game: 2 });
  editor.say({ type: 'hello' });
  await program.hears({ type: 'ethogram.editors', count: 1 }, { type: 'tune', game: 2 }, { type: 'hello' });
  await page.hears({ type: 'ethogram.editors', count: 1 }, { type: 'hello' });

  const late = await connect('inspect?role=editor');
  await late.hears(...joined, { ...actor, game: 2 }, { ...snapshots[1], game: 2 });
  late.socket.close();
  await page.hears({ type: 'ethogram.editors', count: 2 }, { type: 'ethogram.editors', count: 1 });

  program.socket.send(' '.repeat(2 ** 23 + 1));
  await editor.hears({ type: 'ethogram.left', game: 2 });
});

test('only pages of this machine connect, and only its own page as an editor', async () => {
  const { connect } = await relay();
  const local = [
    'http://game.localhost:5173',
    'https://a.b.localhost',
    'http://tauri.localhost',
    'tauri://localhost',
    'http://127.0.0.2:8080',
    'http://[::1]:5173',
  ];
  for (const origin of local) {
    const game = await connect('inspect', { origin });
    await game.hears({ type: 'ethogram.editors', count: 0 });
    await expect(connect('inspect?role=editor', { origin })).rejects.toThrow('403');
  }
  const foreign = [
    'https://game.example',
    'http://localhost.game.example',
    'http://game.localhost.example',
    'http://notlocalhost',
    'http://127.0.0.1.game.example',
    'tauri://game.example',
    'file://',
    'null',
  ];
  for (const origin of foreign) await expect(connect('inspect', { origin })).rejects.toThrow('403');
  await expect(connect('inspect', { host: 'game.example' })).rejects.toThrow('403');
  await expect(connect('inspect?role=editor', { origin: 'http://localhost:5173' })).rejects.toThrow('403');
  await expect(connect('elsewhere')).rejects.toThrow('404');
});

test('a refused page can ask why, hears nothing else, and is named once in the terminal', async () => {
  const { connect, output } = await relay();
  const editor = await connect('inspect?role=editor');
  for (const origin of ['https://game.example', 'https://game.example', 'null']) {
    const page = await connect('inspect?explain', { origin });
    page.say({ type: '@xstate.actor', sessionId: 'x:0' });
    expect(await page.closed).toEqual([1008, expect.stringContaining('Only pages served from localhost')]);
    await page.hears();
  }
  await connect('inspect?explain');
  await editor.hears({ type: 'ethogram.joined', game: 1 });
  await vi.waitFor(() => expect(output.stderr.match(/".*"/g)).toEqual(['"https://game.example"', '"null"']), 30_000);
});
