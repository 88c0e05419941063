import { WebSocketServer, type WebSocket } from 'ws';
import { note } from '../shared/terminal.ts';
import { isFromEditor, isFromThisMachine } from './origins.ts';
import { acceptOneWay, refuse, send, type Upgrade } from './sockets.ts';

const MOST_MESSAGE_BYTES = 8 * 2 ** 20;
const MOST_KEPT_ACTORS = 1000;
/** Less than a reader may fall behind by, since a late editor is sent it all at once. */
const MOST_KEPT_CHARACTERS = 8 * 2 ** 20;
const MOST_NOTED_ORIGINS = 20;

/** The WebSocket close code for a refusal. A game shows any reason as a refusal, which may have 123 bytes at most. */
const POLICY_VIOLATION = 1008;
const WHO_MAY_ATTACH = 'Only pages served from localhost, a name under it or a loopback address may attach.';

type Message = Record<string, unknown>;

interface Game {
  socket: WebSocket;
  joined: string;
  /** By session id, longest silent first. An actor announces itself only once, so a late editor needs a copy. */
  actors: Map<unknown, { actor?: string; snapshot?: string }>;
  keptCharacters: number;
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
  private readonly refusedOrigins = new Set<string | undefined>();
  private lastGame = 0;

  connect(upgrade: Upgrade): void {
    const [request] = upgrade;
    const query = new URLSearchParams(request.url?.split('?')[1]);
    if (query.get('role') === 'editor') {
      if (isFromEditor(request)) this.server.handleUpgrade(...upgrade, (socket) => this.addEditor(socket));
      else refuse(upgrade, '403 Forbidden');
    } else if (isFromThisMachine(request))
      this.server.handleUpgrade(...upgrade, (socket) => this.addGame(socket, request.headers.origin));
    else this.refuseGame(upgrade, query.has('explain'));
  }

  /** A page cannot tell a 403 from a port with no server, so it may ask for a socket that closes with the reason. */
  private refuseGame(upgrade: Upgrade, explain: boolean): void {
    const { origin } = upgrade[0].headers;
    if (!this.refusedOrigins.has(origin) && this.refusedOrigins.size < MOST_NOTED_ORIGINS) {
      this.refusedOrigins.add(origin);
      note(`A page with the origin "${origin}" was refused. ${WHO_MAY_ATTACH}`);
    }
    if (explain) acceptOneWay(upgrade, (socket) => socket.close(POLICY_VIOLATION, WHO_MAY_ATTACH));
    else refuse(upgrade, '403 Forbidden');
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
