import { Scissors } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import type { ChartMark } from '../../chart/chart-types.ts';
import { ChartView } from '../../chart/chart-view.tsx';
import { openTab } from '../../shell/layout-store.ts';
import { onFired, useWatched } from './attach-store.ts';
import './attach.css';

const cutMark = (index: number): ChartMark => ({
  target: { kind: 'state', index },
  label: 'Part of this state was not sent',
  badge: 'cut',
});

function CutBanner() {
  return (
    <section className="banner tone-warning" aria-label="Cut chart">
      <Scissors size={15} aria-hidden />
      <span className="spacer">
        The states marked “cut” arrived incomplete. Raise <code>serializationDepthLimit</code> in the options of the
        game’s inspector.
      </span>
    </section>
  );
}

export function GameChart() {
  const { actor, census } = useWatched();
  const marks = useMemo(() => actor?.cut.map(cutMark), [actor?.cut]);
  // The sliders beside a game's chart must be the game's, not those of the editor's own world.
  useEffect(() => {
    openTab('attached');
    return () => openTab('creature');
  }, []);
  if (!actor) return <p className="empty">A game is attached. Choose a creature or an actor to watch.</p>;
  const counts = census?.species.find(({ id }) => id === actor.creature?.species)?.states;
  return (
    <div className="game-chart">
      {actor.cut.length > 0 && <CutBanner />}
      <ChartView chart={actor.chart} active={actor.active} counts={counts} marks={marks} onFired={onFired} />
    </div>
  );
}
