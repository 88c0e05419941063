import { useSimulation } from '../../session/context.ts';
import { useLayout } from '../../session/layout.ts';
import type { SimulationState } from '../../simulation/simulation-state.ts';

type Entry = SimulationState['log'][number];

/** How long a sentence stays over the world, in seconds at normal speed. */
const LINGER_SECONDS = 8;

const sentenceOf = ({ data }: Entry) => (typeof data.text === 'string' ? data.text : undefined);

/** The last sentences, over the world, while the log itself is shut. */
export function LatestLines() {
  const { log, tick, stepsPerSecond, speed, stepSeconds, ground } = useSimulation();
  const logShows = useLayout((layout) => layout.dock === 'log');
  const pace = Number.isFinite(speed) ? stepsPerSecond / speed : (ground?.look.pace ?? 1 / Math.min(0.1, stepSeconds));
  const recent = log.filter((entry) => sentenceOf(entry) && tick - entry.tick < LINGER_SECONDS * pace).slice(-3);
  if (logShows || recent.length === 0) return null;
  return (
    <div className="card" role="log" aria-label="Latest news">
      {recent.map((entry) => (
        <div key={entry.serial}>{sentenceOf(entry)}</div>
      ))}
    </div>
  );
}
