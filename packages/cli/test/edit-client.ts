import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Talks to a server that a test started. Unlike fetch, it sends paths and headers just as they are given. */
export function client(url: string) {
  const open = async (path: string, body?: unknown, headers = {}) => {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request(url, { path, method, headers: { 'content-type': 'application/json', ...headers } });
    sent.end(typeof body === 'string' ? body : JSON.stringify(body));
    return (await once(sent, 'response'))[0];
  };
  const call = async (path: string, body?: unknown, headers = {}) => {
    const response = await open(path, body, headers);
    const answer = await text(response);
    const json = response.headers['content-type']?.includes('json');
    return { status: response.statusCode, ...(json ? JSON.parse(answer) : { text: answer }) };
  };
  return {
    call,
    project: () => call('/api/project'),
    save: (...changes: object[]) => call('/api/save', { changes }),
    /** A list that grows as the server tells of changes. */
    async changes() {
      const response = await open('/api/changes');
      onTestFinished(() => void response.destroy());
      const events: object[] = [];
      let rest = '';
      response.setEncoding('utf8').on('data', (chunk: string) => {
        const blocks = (rest + chunk).split('\n\n');
        rest = blocks.pop()!;
        for (const block of blocks) if (block.startsWith('data: ')) events.push(JSON.parse(block.slice(6)));
      });
      return events;
    },
    /** The same list, over a WebSocket. */
    async changesBySocket(headers = {}) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}api/changes`, { headers });
      const events: object[] = [];
      socket.on('message', (data: Buffer) => events.push(JSON.parse(data.toString())));
      await once(socket, 'open');
      onTestFinished(() => socket.terminate());
      return events;
    },
  };
}
