import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { writeZip } from '@ethogram/tools/authoring';
import { loadContent, readPackPath } from '@ethogram/core/node';
import { readPack } from '@ethogram/core';
import { farm } from '../../../../test/support/packs.ts';

const zip = writeZip(farm());
const server = createServer((request, response) => {
  const [path] = request.url.split('?');
  if (path === '/farm.zip') response.end(zip);
  else if (path === '/stalled') response.write(zip.slice(0, 99));
  else if (path === '/moved') response.writeHead(302, { location: url('farm.zip?key=secret', 'me:secret@') }).end();
  else if (path !== '/silent') response.writeHead(404).end();
});
const url = (path, user = '') => `http://${user}127.0.0.1:${server.address().port}/${path}`;
beforeAll(() => new Promise((done) => server.listen(0, '127.0.0.1', done)));
afterAll(() => server.close().closeAllConnections());

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
}

test.each(['silent', 'stalled'])('a %s server is given up on', async (path) => {
  await expect(loadContent(url(path), { timeout: 50 })).rejects.toThrow(`${url(path)} timed out`);
});

test('the wait is 30 seconds unless the game sets another, also for a Response of its own', async () => {
  fakeTimers();
  const outcome = readPack(new Response(new ReadableStream())).catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await outcome).toContain('sent nothing for 30 s');
});

test('a slow download goes on for as long as bytes arrive, and leaves no timer behind', async () => {
  fakeTimers();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const pack = readPack(new Response(readable));
  for (let at = 0; at < zip.length; at += 100) {
    await vi.advanceTimersByTimeAsync(20_000);
    await writer.write(zip.slice(at, at + 100));
  }
  await writer.close();
  expect(Object.keys((await pack).files)).toContain('pack.json');
  expect(vi.getTimerCount()).toBe(0);
});

test('a signal stops a download, with its own reason', async () => {
  const reason = new Error('The player left.');
  const controller = new AbortController();
  server.once('request', () => controller.abort(reason));
  await expect(loadContent(url('stalled'), { signal: controller.signal })).rejects.toBe(reason);
  await expect(loadContent(url('farm.zip'), { signal: controller.signal })).rejects.toBe(reason);
});

test.each([
  ['a query', () => readPack(url('gone?key=secret#secret')), /gone failed.*404/],
  ['a password', () => readPack(url('farm.zip?key=secret', 'me:secret@')), /farm\.zip failed.*password/],
  ['a password in a URL object', () => readPack(new URL(url('farm.zip', 'me:a@secret@'))), /password/],
  ['a password that breaks the URL', () => readPack(url('farm.zip', 'me:secret#1@')), /malformed URL/],
  ['a relative URL with no page', () => readPack('/farm.zip?key=secret'), /farm\.zip failed/],
  ['a redirect', () => readPack(url('moved')), /moved failed/],
  ['a timeout', () => readPack(url('silent?key=secret'), { timeout: 20 }), /timed out/],
  ['a Response', async () => readPack(await fetch(url('gone?key=secret'))), /404/],
  ['a URL in place of a path', () => readPackPath(url('farm.zip?key=secret', 'me:secret@')), /is a URL/],
])('the error for %s keeps the secret', async (_, load, message) => {
  const error = await load().catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(inspect(error, { depth: null })).not.toContain('secret');
});

test("a pack's name has no query", async () => {
  expect((await readPack(url('farm.zip?key=secret'))).name).toBe(url('farm.zip'));
});
