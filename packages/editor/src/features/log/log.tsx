import { memo, useState } from 'react';
import { formatTime, formatValue } from '../../kit/format.ts';
import { selectCreature } from '../../selection/selection-store.ts';
import { useLayout } from '../../shell/layout-store.ts';
import { creatureLabel, useSimulation, type SimulationState } from '../../simulation/simulation-store.ts';

type Entry = SimulationState['log'][number];

/** How long a sentence stays over the world, in seconds at normal speed. */
const LINGER_SECONDS = 8;

const sentenceOf = ({ data }: Entry) => (typeof data.text === 'string' ? data.text : undefined);

const Line = memo(function Line({ entry, stepSeconds }: { entry: Entry; stepSeconds: number }) {
  return (
    <li>
      <span className="muted numeric">{formatTime(entry.tick * stepSeconds, stepSeconds)}</span>
      <button className="link truncate" onClick={() => selectCreature(entry.creature)}>
        {creatureLabel(entry.creature, entry.species, entry.name)}
      </button>
      <span>
        {sentenceOf(entry) ?? (
          <>
            <span className="chip">{entry.event}</span> <span className="muted">{formatValue(entry.data)}</span>
          </>
        )}
      </span>
    </li>
  );
});

export function Log() {
  const log = useSimulation((state) => state.log);
  const stepSeconds = useSimulation((state) => state.stepSeconds);
  const [filter, setFilter] = useState('');
  if (log.length === 0) return <p className="empty">What creatures emit will be listed here.</p>;
  const words = (entry: Entry) =>
    `${creatureLabel(entry.creature, entry.species, entry.name)} ${entry.event} ${formatValue(entry.data)}`;
  const shown = log.filter((entry) => !filter || words(entry).toLowerCase().includes(filter.toLowerCase()));
  return (
    <>
      <input
        className="input log-filter"
        type="search"
        aria-label="Filter the log"
        placeholder="Filter"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <ol className="log" aria-label="Emitted events, latest first">
        {shown.toReversed().map((entry) => (
          <Line key={entry.serial} entry={entry} stepSeconds={stepSeconds} />
        ))}
      </ol>
    </>
  );
}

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
