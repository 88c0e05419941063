import type { Data } from '@ethogram/core';
import type { EventInfo, FieldInfo } from '@ethogram/tools/view';
import { Footprints, RotateCcw } from 'lucide-react';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { DataForm } from '../../fields/data-form.tsx';
import { FaultNote } from '../../fields/fault-note.tsx';
import { FieldInput } from '../../fields/field-input.tsx';
import { TaskList } from '../../fields/task-list.tsx';
import { Button } from '../../kit/button.tsx';
import { formatTime, formatValue } from '../../kit/format.ts';
import { useSession, useSimulation } from '../../session/context.ts';
import { showWorld } from '../../session/layout.ts';
import { useQuery } from '../../session/use-query.ts';
import { chooseTool, useView } from '../../world/view-store.ts';
import { isHeard } from './heard-events.ts';
import { findPlayer, perform, playersOf, walkEventOf } from './playable.ts';
import './play.css';

function Controls({
  fields,
  values,
  creature,
}: {
  fields: FieldInfo[];
  values: Record<string, Data>;
  creature?: number;
}) {
  const session = useSession();
  return fields
    .filter(({ control }) => control)
    .map((field) => (
      <div key={field.name} className="field" title={field.description ?? field.name}>
        <span className="field-name truncate">{field.name}</span>
        <FieldInput
          field={field}
          value={values[field.name]}
          onCommit={(value) => session.simulation.act({ type: 'set', creature, vars: { [field.name]: value } })}
        />
      </div>
    ));
}

function EventForm({ event, creature, isIdle }: { event: EventInfo; creature: number; isIdle: boolean }) {
  const { name, fields } = event;
  const session = useSession();
  // A creature that the event can do without is for games to name.
  const asked = fields.filter(({ type, fallback }) => type !== 'creature' || fallback === undefined);
  return (
    <div className={asked.length > 0 ? 'event-form' : 'event-form event-bare'} role="group" aria-label={name}>
      <DataForm
        fields={asked}
        onSend={(data) => perform(session, creature, name, data)}
        data-idle={isIdle || undefined}
        title={isIdle ? 'No active state listens for it' : undefined}
      >
        {name}
      </DataForm>
    </div>
  );
}

/** The latest emits, and the answers to what the player does. */
function News() {
  const session = useSession();
  const { frame, stepSeconds } = useSimulation();
  const news = useQuery(() => playersOf(session).news(), [frame]) ?? [];
  if (news.length === 0) return null;
  return (
    <div className="section" role="log" aria-label="What happened">
      <h2 className="heading">What happened</h2>
      {news.toReversed().map(({ serial, tick, tag, text }) => (
        <div key={serial}>
          <span className="muted numeric">{formatTime(tick * stepSeconds, stepSeconds)}</span>{' '}
          {tag && <strong>{tag}</strong>} {text}
        </div>
      ))}
    </div>
  );
}

const focusWorld = () => document.querySelector<HTMLElement>('.world canvas')?.focus();

/** Gives the keys back to the world once the pointer has used a control. Whoever came by keyboard keeps the focus. */
function KeysToWorld({ walking, children }: { walking: boolean; children: ReactNode }) {
  const byPointer = useRef(true);
  const after = (controls: string) => (event: SyntheticEvent) => {
    if (byPointer.current && (event.target as Element).closest(controls)) focusWorld();
  };
  return (
    <div
      role="presentation"
      onPointerDown={() => (byPointer.current = true)}
      onKeyDown={({ key, target }) => {
        byPointer.current = false;
        // A moment later, as the field would take its text a second time on losing the focus.
        if (walking && key === 'Enter' && (target as Element).matches('input')) setTimeout(focusWorld);
      }}
      onClick={after('button, [type=checkbox]')}
      onChange={after('select')}
    >
      {children}
    </div>
  );
}

export function PlayPanel() {
  const session = useSession();
  const { frame, content, world, vars, creature } = useSimulation();
  const walking = useView((view) => view.tool === 'walk');
  const id = findPlayer(session)?.id;
  const player = useQuery(() => (id === undefined ? undefined : playersOf(session).read(id)), [id, frame]);
  const species = session.simulation.speciesInfo(player?.species);
  const chart = useQuery(() => (species ? session.controls.chart(species.id) : undefined), [species]);
  if (!player || !species) return null;
  const running = creature?.id === player.id ? creature.tasks.filter(({ status }) => status === 'running') : [];
  const walk = () => {
    chooseTool(session, walking ? undefined : 'walk');
    if (!walking) flushSync(() => showWorld(session));
    focusWorld();
  };
  const worldVars = content?.worlds.find((it) => it.id === world)?.vars ?? [];
  const events = species.events.filter((event) => event !== walkEventOf(species));
  return (
    <KeysToWorld walking={walking}>
      <div className="section row">
        <div className="spacer truncate">
          <strong>{session.simulation.creatureLabel(player.id, species.id, player.name)}</strong>{' '}
          {player.at && <span className="muted numeric">at {formatValue([...player.at])}</span>}
          <div className="muted player-states">{player.states.join(', ')}</div>
        </div>
        {(player.at ?? walkEventOf(species)) && (
          <Button icon={Footprints} aria-pressed={walking} onClick={walk}>
            Take control
          </Button>
        )}
      </div>
      {player.fault && (
        <div className="section stack">
          <FaultNote fault={player.fault} />
          <Button icon={RotateCcw} onClick={() => session.controls.restart()}>
            Start again
          </Button>
        </div>
      )}
      {[...species.vars, ...worldVars].some(({ control }) => control) && (
        <div className="section">
          <h2 className="heading">Controls</h2>
          <div className="player-controls">
            <Controls fields={species.vars} values={player.vars} creature={player.id} />
            <Controls fields={worldVars} values={vars} />
          </div>
        </div>
      )}
      {events.length > 0 && (
        <div className="section">
          <h2 className="heading">Events</h2>
          {events.map((event) => (
            <EventForm
              key={event.name}
              event={event}
              creature={player.id}
              isIdle={!!chart && !isHeard(chart, player.states, event.name)}
            />
          ))}
        </div>
      )}
      {running.length > 0 && (
        <div className="section">
          <h2 className="heading">Tasks</h2>
          <TaskList
            creature={player.id}
            tasks={running}
            onAnswered={() => playersOf(session).takeTurn().catch(session.reportError)}
          />
        </div>
      )}
      <News />
    </KeysToWorld>
  );
}
