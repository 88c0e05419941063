import { formatBadge } from '../../kit/format.ts';
import { Meter } from '../../kit/meter.tsx';
import { useSession, useSimulation } from '../../session/context.ts';

const MOST_ROWS = 5;

/** Creatures whose look puts them in a list. */
export function Lists() {
  const session = useSession();
  const frame = useSimulation((state) => state.frame);
  if (!frame) return null;
  return Array.from(new Set(frame.notes.flatMap(({ list }) => list ?? [])), (heading) => {
    const rows = frame.notes.filter(({ list }) => list === heading);
    return (
      <section key={heading} className="card world-list" aria-label={heading}>
        <h2 className="heading">{heading}</h2>
        {rows.slice(-MOST_ROWS).map(({ index, bars, badges }) => (
          <button key={frame.ids[index]} onClick={() => session.selection.selectCreature(frame.ids[index])}>
            <strong>{session.simulation.speciesInfo(frame.figures[frame.figure[index]!]!.species)?.label}</strong>
            <div>{badges.map(formatBadge).join(' · ')}</div>
            {bars.map((bar) => (
              <Meter key={bar.name} share={bar.share} color={bar.color} />
            ))}
          </button>
        ))}
        {rows.length > MOST_ROWS && <span className="muted">and {rows.length - MOST_ROWS} more</span>}
      </section>
    );
  });
}
