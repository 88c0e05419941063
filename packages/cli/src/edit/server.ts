import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { editorFolder } from '../installation.ts';
import { reasonOf, WrongCall } from '../shared/failure.ts';
import { note } from '../shared/terminal.ts';
import { answer, handleApi, sendChanges } from './api.ts';
import { holdPage, isPageName } from './open-pages.ts';
import { hasLoopbackHost, isFromEditor, isFromOtherSite } from './origins.ts';
import type { Project } from './project.ts';
import { Refusal } from './refusal.ts';
import { Relay } from './relay.ts';
import { acceptOneWay, refuse, type Upgrade } from './sockets.ts';

const HOST = '127.0.0.1';

const serveEditor = sirv(editorFolder, {
  // Looks on disk at each request, so that a rebuild does not leave it serving files that are gone.
  dev: true,
  etag: true,
  onNoMatch({ url }, response) {
    answer(response, 404, { error: url === '/' ? 'The editor is not built. Run `npm run build`.' : 'Not found.' });
  },
});

async function handle(project: Project, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('content-security-policy', "frame-ancestors 'none'");
  try {
    const api = request.url?.startsWith('/api/');
    if (!hasLoopbackHost(request)) throw new Refusal(403, `The editor answers only at ${HOST} and localhost.`);
    if (!isFromEditor(request) || (api && isFromOtherSite(request)))
      throw new Refusal(403, 'The editor answers only its own page.');
    if (api) await handleApi(project, request, response);
    else if (request.method === 'GET' || request.method === 'HEAD') serveEditor(request, response);
    else throw new Refusal(405, `${request.method} is not allowed here.`);
  } catch (error) {
    const { status, details } = error instanceof Refusal ? error : { status: 500, details: {} };
    if (response.headersSent) response.destroy();
    else answer(response, status, { error: reasonOf(error), ...details });
  }
}

function handleUpgrade(project: Project, relay: Relay, upgrade: Upgrade): void {
  const [request] = upgrade;
  const path = request.url?.split('?')[0];
  const page = path?.match(/^\/api\/pages\/(.*)/)?.[1] ?? '';
  if (!hasLoopbackHost(request)) refuse(upgrade, '403 Forbidden');
  else if (path === '/inspect') relay.connect(upgrade);
  else if (!isFromEditor(request)) refuse(upgrade, '403 Forbidden');
  else if (path === '/api/changes') acceptOneWay(upgrade, (socket) => sendChanges(project, socket));
  else if (isPageName(page)) acceptOneWay(upgrade, (socket) => holdPage(page, socket));
  else refuse(upgrade, '404 Not Found');
}

async function listen(server: Server, [port, ...others]: readonly number[]): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const problem = busy ? `Port ${port} is in use.` : `Cannot listen on port ${port}: ${reasonOf(error)}`;
    if (others.length === 0) throw new WrongCall(`${problem} Choose another with --port, or 0 for any free one.`);
    note(`${problem} Taking another.`);
    await listen(server, others);
  }
}

/** Serves the editor on the first of `ports` that is free, and gives its address. */
export async function serve(project: Project, ports: readonly number[]): Promise<string> {
  const relay = new Relay();
  const server = createServer((request, response) => void handle(project, request, response));
  server.on('upgrade', (...upgrade) => handleUpgrade(project, relay, upgrade));
  await listen(server, ports);
  await project.watch();
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
