import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';

const MOST_UNSENT_BYTES = 16 * 2 ** 20;

/** A request to open a WebSocket, as the HTTP server hands it over. */
export type Upgrade = [request: IncomingMessage, stream: Duplex, head: Buffer];

/** Drops a reader that has fallen too far behind. */
export function send(socket: WebSocket, text: string): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(text);
}

export function refuse([, stream]: Upgrade, status: '403 Forbidden' | '404 Not Found'): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
}

const oneWay = new WebSocketServer({ noServer: true, maxPayload: 128 });

/** Opens a socket on which only the server speaks. */
export function acceptOneWay(upgrade: Upgrade, opened: (socket: WebSocket) => void): void {
  oneWay.handleUpgrade(...upgrade, (socket) => opened(socket.on('error', () => socket.terminate())));
}
