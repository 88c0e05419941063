import type { IncomingMessage, ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';
import { readDrafts, writeDrafts } from './drafts.ts';
import { openPages } from './open-pages.ts';
import type { Project } from './project.ts';
import type { DiskChange } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { createPack, saveChanges } from './saving.ts';
import { send } from './sockets.ts';

const MOST_BODY_MB = 64;

export function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

async function readBody(request: IncomingMessage): Promise<Record<string, unknown>> {
  // No form can send this type, and another site's script must ask first, which is refused.
  if (!request.headers['content-type']?.startsWith('application/json'))
    throw new Refusal(415, 'Send application/json.');
  const checkSize = (bytes: number) => {
    if (bytes > MOST_BODY_MB * 2 ** 20) throw new Refusal(413, `One save may hold at most ${MOST_BODY_MB} MB.`);
  };
  checkSize(Number(request.headers['content-length']));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  try {
    return { ...(JSON.parse(Buffer.concat(chunks).toString()) as object) };
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
}

function streamChanges(project: Project, response: ServerResponse): void {
  const tell = (change: DiskChange) => response.write(`data: ${JSON.stringify(change)}\n\n`);
  project.listeners.add(tell);
  response.on('close', () => project.listeners.delete(tell));
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  response.write('retry: 1000\n\n');
}

export function sendChanges(project: Project, socket: WebSocket): void {
  const tell = (change: DiskChange) => send(socket, JSON.stringify(change));
  project.listeners.add(tell);
  socket.on('close', () => project.listeners.delete(tell));
}

/** @throws Refusal */
export async function handleApi(project: Project, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const route = `${request.method} ${request.url?.split('?')[0]}`;
  switch (route) {
    case 'GET /api/project':
      return answer(response, 200, await project.describe());
    case 'GET /api/changes':
      return streamChanges(project, response);
    case 'POST /api/save':
      return answer(response, 200, { versions: saveChanges(project, (await readBody(request)).changes) });
    case 'POST /api/packs': {
      const { id, files } = await readBody(request);
      return answer(response, 201, (await project.adopt(createPack(project, id, files))).served);
    }
    case 'GET /api/drafts':
      return answer(response, 200, { records: readDrafts(project.packs), openPages: openPages() });
    case 'POST /api/drafts':
      writeDrafts(project, (await readBody(request)).records);
      return answer(response, 200, {});
    default:
      throw new Refusal(404, `There is no ${route}.`);
  }
}
