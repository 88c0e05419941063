import type { EditorMessage, GameMessage } from '@ethogram/tools/inspect';
import { perSession } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { keepSocketOpen } from '../../workspace/server-socket.ts';
import { creatureOf, firingsOf, actorOf, useAttach, type Game, type Watched } from './attach-store.ts';
import { receive } from './receive.ts';

type Relayed = (GameMessage | { type: 'ethogram.joined' } | { type: 'ethogram.left' }) & { game: number };

const relayOf = perSession((): { watcher: string; socket?: WebSocket } => ({ watcher: crypto.randomUUID() }));

export function tell(session: Session, game: number, message: EditorMessage): void {
  const { socket } = relayOf(session);
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...message, game }));
}

export function watch(session: Session, watched: Watched): void {
  const { watcher } = relayOf(session);
  const before = useAttach.of(session).getState().watched;
  if (before && before.game !== watched.game)
    tell(session, before.game, { type: 'ethogram.watch', watcher, creature: null });
  useAttach.of(session).setState({ watched });
  tell(session, watched.game, { type: 'ethogram.watch', watcher, creature: creatureOf(watched.actor) });
}

/** Shows something as soon as there is something to show, and asks again of a game that has forgotten. */
function keepWatching(session: Session, id: number, { census, actors }: Game, message: Relayed): void {
  const { watched, games } = useAttach.of(session).getState();
  const creature = census?.species[0]?.creatures[0]?.id;
  const first = creature === undefined ? actors.keys().next().value : actorOf(creature);
  if (!watched || !games.has(watched.game)) {
    if (first !== undefined) watch(session, { game: id, actor: first });
  } else if (
    message.type === 'ethogram.world' &&
    watched.game === id &&
    creatureOf(watched.actor) !== (message.watchers[relayOf(session).watcher] ?? null)
  )
    watch(session, watched);
}

function handle(session: Session, message: Relayed): void {
  const { watched } = useAttach.of(session).getState();
  const games = new Map(useAttach.of(session).getState().games);
  const before = games.get(message.game) ?? { actors: new Map() };
  if (message.type === 'ethogram.refused') session.reportError(new Error(`The game refused: ${message.message}`));
  if (message.type === 'ethogram.left') games.delete(message.game);
  else if (message.type === 'ethogram.joined') games.set(message.game, before);
  else {
    const { game, fired } = receive(before, message);
    games.set(message.game, game);
    if (
      fired?.length &&
      'sessionId' in message &&
      watched?.game === message.game &&
      watched.actor === message.sessionId
    )
      firingsOf(session).call('fired', fired);
  }
  useAttach.of(session).setState({ games });
  if (games.has(message.game)) keepWatching(session, message.game, games.get(message.game)!, message);
}

/** Listens to the edit server's relay for as long as the page is open. */
export function connect(session: Session): void {
  keepSocketOpen('inspect?role=editor', {
    open: (opened) => (relayOf(session).socket = opened),
    message(text) {
      try {
        handle(session, JSON.parse(text) as Relayed);
      } catch {
        // An actor that is no machine has no chart, and any program on this machine may send anything.
      }
    },
    close: () => useAttach.of(session).setState({ games: new Map() }),
  });
}
