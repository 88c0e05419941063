import { sayOutranked } from '@ethogram/tools/view';
import { Play, Plus, Square, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { ParamNote } from '../../fields/param-notes.tsx';
import { Button, IconButton } from '../../kit/button.tsx';
import { Meter } from '../../kit/meter.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { useSession } from '../../session/context.ts';
import { formatSetting } from './figures.ts';
import type { Form, Offers, VaryRow } from './form-store.ts';
import { stopJob, useJobs } from './jobs.ts';

export interface FormProps {
  world: string;
  form: Form;
  offers: Offers;
  change: (part: Partial<Form>) => void;
}

/** The id of the list of measures that text fields suggest from. */
export const SUGGESTIONS = 'balance-measures';

export function Entry({
  label,
  onText,
  ...rest
}: ComponentProps<'input'> & { label: string; onText: (text: string) => void }) {
  return (
    <input
      className="input"
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      onChange={(event) => onText(event.target.value)}
      {...rest}
    />
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="section stack" aria-label={title}>
      <h3 className="heading">{title}</h3>
      {children}
    </section>
  );
}

export const AddButton = ({ children, onClick }: { children: string; onClick: () => void }) => (
  <Button variant="quiet" className="balance-add" icon={Plus} onClick={onClick}>
    {children}
  </Button>
);

interface RowsProps {
  rows: VaryRow[];
  most: number;
  offers: Offers;
  onChange: (rows: VaryRow[]) => void;
}

export function ParameterRows({ rows, most, offers: { params }, onChange }: RowsProps) {
  const free = params.filter(({ label }) => !rows.some(({ param }) => param === label));
  return (
    <>
      {rows.map(({ param, values }, i) => {
        const {
          min,
          max,
          oneOf,
          type,
          place,
          rivals = [],
          unit = '',
          description,
        } = params.find(({ label }) => label === param) ?? {};
        const whole = type === 'boolean' ? 'false,true' : (oneOf?.join() ?? `${min ?? 'from'}..${max ?? 'to'}`);
        const outranked = place && sayOutranked(place);
        const others = rivals.filter((label) => free.some((offer) => offer.label === label));
        // A row that reaches some is worth keeping beside the one that outranks it, if there is room.
        const isKept = !!place?.reaches.length && rows.length < most;
        const rowsWith = (label: string) =>
          rows.toSpliced(isKept ? i + 1 : i, isKept ? 0 : 1, { param: label, values });
        return (
          <div key={param} className="balance-item">
            <div className="row">
              <span className="truncate spacer" title={description}>
                {param}
              </span>
              <IconButton icon={X} label={`Remove ${param}`} onClick={() => onChange(rows.toSpliced(i, 1))} />
            </div>
            <div className="row">
              <Entry
                label={`Values of ${param}`}
                title="A list such as 0.3,0.5 or a range such as 0.3..0.7:0.1"
                placeholder={whole}
                value={values}
                onText={(text) => onChange(rows.with(i, { param, values: text }))}
              />
              {place && <span className="muted truncate">{`now ${formatSetting(place.value)} ${unit}`}</span>}
            </div>
            {outranked && (
              <ParamNote
                remedies={Object.fromEntries(others.map((label) => [`Vary ${label}`, () => onChange(rowsWith(label))]))}
              >
                {outranked}
              </ParamNote>
            )}
          </div>
        );
      })}
      {rows.length < most && (
        <select
          className="input"
          aria-label="Add a parameter"
          value=""
          onChange={(event) => onChange([...rows, { param: event.target.value, values: '' }])}
        >
          <option value="">Add a parameter…</option>
          {[...new Set(free.map(({ target }) => target))].map((target) => (
            <optgroup key={target} label={target}>
              {free
                .filter((param) => param.target === target)
                .map(({ label, description }) => (
                  <option key={label} value={label} title={description}>
                    {label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </>
  );
}

/** The size of the work, and the button that starts or stops it. */
export function Launch({
  form,
  change,
  action,
  onStart,
  children,
}: FormProps & { action: string; onStart: () => void; children?: ReactNode }) {
  const session = useSession();
  const { progress, mistake } = useJobs();
  return (
    <footer className="section stack balance-launch">
      <div className="row">
        <label>
          Length
          <Entry
            label="Length of a run"
            title="World time such as 10min or 7d, or a number of steps"
            value={form.length}
            onText={(length) => change({ length })}
          />
        </label>
        <label>
          Seeds
          <NumberField
            label="Seeds"
            whole
            min={1}
            max={1000}
            value={form.seeds}
            onCommit={(seeds) => change({ seeds })}
          />
        </label>
        {children}
      </div>
      {mistake && (
        <p className="balance-note tone-danger" role="alert">
          {mistake}
        </p>
      )}
      {progress ? (
        <div className="row">
          <div className="spacer numeric" role="status" aria-label="Progress">
            {progress.text}
            <Meter share={progress.share} />
          </div>
          <Button icon={Square} onClick={() => stopJob(session)}>
            Stop
          </Button>
        </div>
      ) : (
        <Button variant="primary" icon={Play} onClick={onStart}>
          {action}
        </Button>
      )}
    </footer>
  );
}
