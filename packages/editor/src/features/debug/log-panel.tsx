import { useState } from 'react';
import { formatTime } from '../../kit/format.ts';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { debugOf, seek, useLive } from './client.ts';
import type { LogLine, LogQuery } from './log-filter.ts';
import { showWhy } from './why-store.ts';
import './debug.css';

const KINDS: Record<string, LogQuery['types']> = {
  Everything: undefined,
  Emits: ['emit'],
  Transitions: ['transition'],
  'Events heard': ['event'],
  'Spawns and removals': ['spawn', 'remove'],
  'Faults and warnings': ['fault', 'warning'],
};

function Line({ line, stepSeconds }: { line: LogLine; stepSeconds: number }) {
  const session = useSession();
  const { tick, type, creature, species, name, tag, text } = line;
  const tone = type === 'fault' ? 'tone-danger' : type === 'warning' ? 'tone-warning' : '';
  return (
    <li>
      <button className="link numeric" title={`Go back to step ${tick}`} onClick={() => seek(session, tick)}>
        {formatTime(tick * stepSeconds, stepSeconds)}
      </button>
      <button className="link truncate" onClick={() => session.selection.selectCreature(creature, species)}>
        {session.simulation.creatureLabel(creature, species, name)}
      </button>
      <span>
        {tag && <span className={`chip ${tone}`}>{tag}</span>} {text}{' '}
        {type !== 'spawn' && tick > 0 && (
          <button className="link debug-why" onClick={() => showWhy(session, creature, tick, species)}>
            Why?
          </button>
        )}
      </span>
    </li>
  );
}

export function LogPanel() {
  const session = useSession();
  const selected = useSelection((selection) => selection.creature);
  const stepSeconds = useSimulation((state) => state.stepSeconds);
  const [text, setText] = useState('');
  const [kind, setKind] = useState('Everything');
  const [alone, setAlone] = useState(false);
  const creature = alone ? selected : undefined;
  const lines = useLive(() => debugOf(session).log({ text, types: KINDS[kind], creature }), [text, kind, creature]);
  return (
    <>
      <div className="debug-bar">
        <input
          className="input"
          type="search"
          aria-label="Filter the log"
          placeholder="Filter"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Select label="Kind of event" value={kind} options={Object.keys(KINDS)} onChange={setKind} />
        <label className="row">
          <input type="checkbox" checked={alone} onChange={(event) => setAlone(event.target.checked)} />
          Only the selected creature
        </label>
      </div>
      {lines?.length === 0 && <p className="section muted">Nothing like this has happened yet.</p>}
      <ol className="debug-log" aria-label="Events, latest first">
        {lines?.map((line, i) => (
          <Line key={i} line={line} stepSeconds={stepSeconds} />
        ))}
      </ol>
    </>
  );
}
