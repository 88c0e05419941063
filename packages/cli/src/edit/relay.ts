import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { hasLoopbackHost, isFromEditor, isFromThisMachine } from './origins.ts';

const MOST_MESSAGE_BYTES = 8 * 2 ** 20;
const MOST_UNSENT_BYTES = 16 * 2 ** 20;
const MOST_KEPT_ACTORS = 1000;
/** Less than a reader may fall behind by, since a late editor is sent it all at once. */
const MOST_KEPT_CHARACTERS = 8 * 2 ** 20;

type Message = Record<string, unknown>;

interface Game {
  socket: WebSocket;
  joined: string;
  /** By session id, longest silent first. An actor announces itself only once, so a late editor needs a copy. */
  actors: Map<unknown, { actor?: string; snapshot?: string }>;
  keptCharacters: number;
}

function send(socket: WebSocket, text: string): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(text);
}

/** Hands on each JSON object that arrives. Anything else, or one nested too deeply to write again, is dropped. */
function listen(socket: WebSocket, hear: (message: Message) => void): void {
  socket.on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    try {
      const message: unknown = JSON.parse(data.toString());
      if (typeof message === 'object' && message !== null && !Array.isArray(message)) hear(message as Message);
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    }
  });
}

function keep(game: Game, { type, sessionId }: Message, text: string): void {
  if (type !== '@xstate.actor' && type !== '@xstate.snapshot') return;
  const sizeOf = ({ actor = '', snapshot = '' }) => actor.length + snapshot.length;
  const forget = (id: unknown) => {
    game.keptCharacters -= sizeOf(game.actors.get(id) ?? {});
    game.actors.delete(id);
  };
  const kept = type === '@xstate.actor' ? { actor: text } : { ...game.actors.get(sessionId), snapshot: text };
  forget(sessionId);
  game.actors.set(sessionId, kept);
  game.keptCharacters += sizeOf(kept);
  while (game.actors.size > MOST_KEPT_ACTORS || game.keptCharacters > MOST_KEPT_CHARACTERS)
    forget(game.actors.keys().next().value);
}

/** Passes `@statelyai/inspect` messages between running games and open editors, at `/inspect`. */
export class Relay {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  private readonly editors = new Set<WebSocket>();
  private readonly games = new Map<number, Game>();
  private lastGame = 0;

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path, query] = (request.url ?? '').split('?');
    const editor = new URLSearchParams(query).get('role') === 'editor';
    const allowed = hasLoopbackHost(request) && (editor ? isFromEditor(request) : isFromThisMachine(request));
    if (!allowed || path !== '/inspect') {
      stream.on('error', () => stream.destroy());
      stream.end(`HTTP/1.1 ${allowed ? '404 Not Found' : '403 Forbidden'}\r\nConnection: close\r\n\r\n`);
      return;
    }
    this.server.handleUpgrade(request, stream, head, (socket) =>
      editor ? this.addEditor(socket) : this.addGame(socket, request.headers.origin),
    );
  }

  private addEditor(socket: WebSocket): void {
    this.editors.add(socket);
    for (const { joined, actors } of this.games.values()) {
      send(socket, joined);
      for (const { actor, snapshot } of actors.values())
        for (const text of [actor, snapshot]) if (text) send(socket, text);
    }
    this.countEditors(this.games.values());
    listen(socket, (message) => {
      const text = JSON.stringify(message);
      for (const [id, game] of this.games) if ((message.game ?? id) === id) send(game.socket, text);
    });
    socket.on('close', () => {
      this.editors.delete(socket);
      this.countEditors(this.games.values());
    });
  }

  private addGame(socket: WebSocket, origin: string | undefined): void {
    const id = ++this.lastGame;
    const joined = JSON.stringify({ type: 'ethogram.joined', game: id, origin });
    const game: Game = { socket, joined, actors: new Map(), keptCharacters: 0 };
    this.games.set(id, game);
    this.tellEditors(joined);
    this.countEditors([game]);
    listen(socket, (message) => {
      const text = JSON.stringify({ ...message, game: id });
      keep(game, message, text);
      this.tellEditors(text);
    });
    socket.on('close', () => {
      this.games.delete(id);
      this.tellEditors(JSON.stringify({ type: 'ethogram.left', game: id }));
    });
  }

  private tellEditors(text: string): void {
    for (const editor of this.editors) send(editor, text);
  }

  private countEditors(games: Iterable<Game>): void {
    for (const { socket } of games)
      send(socket, JSON.stringify({ type: 'ethogram.editors', count: this.editors.size }));
  }
}
