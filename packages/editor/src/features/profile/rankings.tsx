import type { WorkProfile } from '@ethogram/tools/balance';
import { useShown } from '../../chart/shown-chart.ts';
import { bare, plural } from '../../kit/format.ts';
import { useSession, useSimulation } from '../../session/context.ts';
import { openTab } from '../../session/layout.ts';
import { Ranking } from './ranking.tsx';
import { formatShare } from './shares.ts';

type StateRow = WorkProfile['states'][number];

const placeName = ({ behavior, state }: StateRow): string => (state ? `${bare(behavior)}.${state}` : bare(behavior));
const each = (work: number, times: number, noun: string): string =>
  times > 0 ? `, ${plural(Math.round(work / times), 'operation')} a ${noun}` : '';

function Named({ name, owner }: { name: string; owner: string }) {
  return (
    <>
      {name} <span className="muted">{owner}</span>
    </>
  );
}

export function Rankings({ profile, isStale }: { profile: WorkProfile; isStale: boolean }) {
  const session = useSession();
  const behaviors = useSimulation(({ content }) => content?.behaviors);
  const { steps, work, outsideSenses } = profile;

  /** The world's own rules have no chart, and neither has a behavior that is gone. */
  const onChart = (behavior: string, show: () => void) =>
    behaviors?.some(({ id }) => id === behavior)
      ? () => {
          show();
          useShown.of(session).setState({ behavior });
          openTab(session, 'chart');
        }
      : undefined;
  const pickState = (name: string) => useShown.of(session).setState({ pick: { kind: 'state', name } });

  const species = profile.species.map((row) => ({
    ...row,
    name: bare(row.species),
    about: row.species + each(row.work, row.turns, 'turn'),
    show: onChart(row.behavior, () => session.selection.selectSpecies(row.species)),
  }));
  const states = profile.states.map((row) => ({
    ...row,
    name: <Named name={row.state || 'any state'} owner={bare(row.behavior)} />,
    about: placeName(row),
    show: row.state ? onChart(row.behavior, () => pickState(row.state)) : undefined,
  }));
  const rules = profile.rules.map((row) => ({
    ...row,
    name:
      row.text.startsWith('(') && row.state === '' ? (
        <Named name={row.text} owner={bare(row.behavior)} />
      ) : (
        <code>{row.text}</code>
      ),
    about: `${row.text}\nin ${placeName(row)}`,
    show: onChart(row.behavior, () =>
      isStale ? pickState(row.state) : session.selection.reveal(row.at, { open: false }),
    ),
  }));
  const senses = profile.senses.map((row) => ({
    ...row,
    name: <Named name={row.sense} owner={bare(row.behavior)} />,
    about: `${bare(row.behavior)}.${row.sense}${each(row.work, row.calls, 'call')}`,
  }));

  const packs = new Set([...species, ...rules, ...senses].map(({ at }) => at.pack));
  const shared = { steps, isStale, namesPacks: packs.size > 1 };

  return (
    <div className="profile-rankings">
      <Ranking title="Species" rows={species} {...shared} />
      <Ranking title="States" rows={states} {...shared} />
      <Ranking title="Rules" rows={rules} {...shared} />
      <Ranking title="Senses" rows={senses} {...shared}>
        <p className="muted profile-rest">
          {senses.length > 0 ? `${formatShare(outsideSenses / work)} is spent outside senses.` : 'No sense was used.'}
        </p>
      </Ranking>
    </div>
  );
}
