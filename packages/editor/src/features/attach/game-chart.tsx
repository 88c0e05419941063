import { useEffect } from 'react';
import { ChartView } from '../../chart/chart-view.tsx';
import { openTab } from '../../shell/layout-store.ts';
import { onFired, useWatched } from './attach-store.ts';

export function GameChart() {
  const { actor, census } = useWatched();
  // The sliders beside a game's chart must be the game's, not those of the editor's own world.
  useEffect(() => {
    openTab('attached');
    return () => openTab('creature');
  }, []);
  if (!actor) return <p className="empty">A game is attached. Choose a creature or an actor to watch.</p>;
  const counts = census?.species.find(({ id }) => id === actor.creature?.species)?.states;
  return <ChartView chart={actor.chart} active={actor.active} counts={counts} onFired={onFired} />;
}
