import type { EditorMessage, GameMessage } from '@ethogram/tools/inspect';
import { reportError } from '../../kit/toast.tsx';
import { keepSocketOpen } from '../../workspace/server-socket.ts';
import { creatureOf, flashes, sessionOf, useAttach, type Game, type Watched } from './attach-store.ts';
import { receive } from './receive.ts';

type Relayed = (GameMessage | { type: 'ethogram.joined' } | { type: 'ethogram.left' }) & { game: number };

const watcher = crypto.randomUUID();
let socket: WebSocket | undefined;

export function tell(game: number, message: EditorMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...message, game }));
}

export function watch(watched: Watched): void {
  const before = useAttach.getState().watched;
  if (before && before.game !== watched.game) tell(before.game, { type: 'ethogram.watch', watcher, creature: null });
  useAttach.setState({ watched });
  tell(watched.game, { type: 'ethogram.watch', watcher, creature: creatureOf(watched.session) });
}

/** Shows something as soon as there is something to show, and asks again of a game that has forgotten. */
function keepWatching(id: number, { census, actors }: Game, message: Relayed): void {
  const { watched, games } = useAttach.getState();
  const creature = census?.species[0]?.creatures[0]?.id;
  const first = creature === undefined ? actors.keys().next().value : sessionOf(creature);
  if (!watched || !games.has(watched.game)) {
    if (first !== undefined) watch({ game: id, session: first });
  } else if (
    message.type === 'ethogram.world' &&
    watched.game === id &&
    creatureOf(watched.session) !== (message.watchers[watcher] ?? null)
  )
    watch(watched);
}

function handle(message: Relayed): void {
  const { watched } = useAttach.getState();
  const games = new Map(useAttach.getState().games);
  const before = games.get(message.game) ?? { actors: new Map() };
  if (message.type === 'ethogram.refused') reportError(new Error(`The game refused: ${message.message}`));
  if (message.type === 'ethogram.left') games.delete(message.game);
  else if (message.type === 'ethogram.joined') games.set(message.game, before);
  else {
    const { game, fired } = receive(before, message);
    games.set(message.game, game);
    if (
      fired?.length &&
      'sessionId' in message &&
      watched?.game === message.game &&
      watched.session === message.sessionId
    )
      for (const flash of flashes) flash(fired);
  }
  useAttach.setState({ games });
  if (games.has(message.game)) keepWatching(message.game, games.get(message.game)!, message);
}

/** Listens to the edit server's relay for as long as the page is open. */
export function connect(): void {
  keepSocketOpen('inspect?role=editor', {
    open: (opened) => (socket = opened),
    message(text) {
      try {
        handle(JSON.parse(text) as Relayed);
      } catch {
        // An actor that is no machine has no chart, and any program on this machine may send anything.
      }
    },
    close: () => useAttach.setState({ games: new Map() }),
  });
}
