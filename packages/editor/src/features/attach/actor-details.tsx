import type { Data } from '@ethogram/core';
import { FieldInput, stepOf } from '../../fields/field-input.tsx';
import { bare, formatValue } from '../../kit/format.ts';
import { Slider } from '../../kit/slider.tsx';
import { useSession } from '../../session/context.ts';
import type { Actor } from './attach-store.ts';
import { tell } from './connection.ts';

function Parameters({
  game,
  creature: { species, fields, params },
}: {
  game: number;
  creature: NonNullable<Actor['creature']>;
}) {
  const session = useSession();
  return (
    <section className="section" aria-label="Parameters in the game">
      <h3 className="heading">Parameters of {bare(species)}</h3>
      <p className="muted">Changes reach the game at once. They are not saved to its files.</p>
      {fields.map((field) => {
        const { name, unit, description, min, max } = field;
        const value = params[name];
        const set = (next: Data) => tell(session, game, { type: 'ethogram.set', species, name, value: next });
        return (
          <div key={name} className="field" title={description}>
            <span className="field-name truncate">
              {name}
              {unit && <span className="unit">{unit}</span>}
            </span>
            <FieldInput field={field} value={value} onCommit={set} />
            {typeof value === 'number' && min !== undefined && max !== undefined && (
              <Slider label={name} {...{ min, max, value }} step={stepOf(field)} onChange={set} />
            )}
          </div>
        );
      })}
    </section>
  );
}

export function ActorDetails({ game, actor: { context, events, creature } }: { game: number; actor: Actor }) {
  const values = typeof context === 'object' && context !== null ? Object.entries(context as Record<string, Data>) : [];
  return (
    <>
      {values.length > 0 && (
        <section className="section" aria-label="Values in the game">
          <h3 className="heading">{creature ? 'Variables' : 'Context'}</h3>
          {values.map(([name, value]) => (
            <div key={name} className="row">
              <span className="spacer">{name}</span>
              <span className="numeric truncate">{formatValue(value)}</span>
            </div>
          ))}
        </section>
      )}
      {events.length > 0 && (
        <section className="section" aria-label="Latest events">
          <h3 className="heading">Latest events</h3>
          <span className="muted">{events.join(', ')}</span>
        </section>
      )}
      {creature && <Parameters game={game} creature={creature} />}
    </>
  );
}
