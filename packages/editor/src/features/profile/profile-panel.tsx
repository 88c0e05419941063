import type { WorkProfile } from '@ethogram/tools/balance';
import { Play, Square } from 'lucide-react';
import { useEffect } from 'react';
import { setChartMarks } from '../../chart/chart-extensions.ts';
import { Button } from '../../kit/button.tsx';
import { bare, plural } from '../../kit/format.ts';
import { Meter } from '../../kit/meter.tsx';
import { Select } from '../../kit/select.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import { measure, profilerOf, useProfile } from './profile-store.ts';
import { Rankings } from './rankings.tsx';
import { marksOf } from './shares.ts';
import './profile.css';

const LENGTHS = [1, 10, 100, 1000, 10_000].map((steps) => ({
  value: String(steps),
  label: steps === 1 ? 'the next step' : `the next ${plural(steps, 'step')}`,
}));

function summaryOf({ world, from, steps, work, costliestStep }: WorkProfile): string {
  const most = costliestStep && steps > 1 ? `, and at most ${costliestStep.work.toLocaleString('en')}` : '';
  const span = steps > 1 ? `steps ${from + 1} to ${from + steps}` : `step ${from + 1}`;
  return `${plural(Math.round(work / steps), 'operation')} a step${most}, in ${span} of ${bare(world)}`;
}

export function ProfilePanel() {
  const session = useSession();
  const { steps, shades, progress, measured } = useProfile();
  const hasWorld = useSimulation(({ world }) => world !== undefined);
  const isStale = useSimulation(({ content }) => measured !== undefined && measured.content !== content);
  const profile = measured?.profile;
  const set = useProfile.of(session).setState;

  // An edit may renumber transitions, so only the chart that was measured is shaded.
  useEffect(() => {
    if (!profile || isStale || !shades) return undefined;
    setChartMarks(session, 'profile', (chart) => marksOf(profile, chart));
    return () => setChartMarks(session, 'profile', undefined);
  }, [session, profile, isStale, shades]);

  const isBusy = progress !== undefined;
  return (
    <div className="profile">
      <div className="row profile-bar">
        <Button
          variant={isBusy ? 'plain' : 'primary'}
          icon={isBusy ? Square : Play}
          disabled={!isBusy && !hasWorld}
          onClick={() => void (isBusy ? profilerOf(session).stop() : measure(session))}
        >
          {isBusy ? 'Stop' : 'Measure'}
        </Button>
        <Select
          label="Steps to measure"
          options={LENGTHS}
          value={String(steps)}
          onChange={(value) => set({ steps: Number(value) })}
        />
        {isBusy && <Meter share={progress} />}
        <span className="muted numeric truncate" role="status" aria-label="Profile" aria-busy={isBusy}>
          {isBusy ? 'Measuring a copy of the world' : profile && summaryOf(profile)}
        </span>
        {isStale && !isBusy && <span className="chip tone-warning">The files have changed since</span>}
        <span className="spacer" />
        <label className="row">
          <input type="checkbox" checked={shades} onChange={() => set({ shades: !shades })} />
          Shade the chart
        </label>
      </div>
      {profile?.costliestStep ? (
        <Rankings profile={profile} isStale={isStale} />
      ) : (
        <div className="empty">
          <p>
            {profile
              ? 'Nothing took a turn in these steps.'
              : 'Measure the next steps to see which species, states, rules and senses take most of the work. A copy of the world takes them, so yours stays where it is.'}
          </p>
        </div>
      )}
    </div>
  );
}
