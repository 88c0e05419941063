import type { Breakpoint } from '@ethogram/tools/debug';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../kit/button.tsx';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import {
  addBreakpoint,
  describeTransition,
  enableBreakpoint,
  enabledOf,
  removeBreakpoint,
  useBreakpoints,
  whatOf,
  whoOf,
} from './breakpoint-store.ts';
import { debugOf } from './client.ts';
import './debug.css';

const KINDS = [
  { value: 'enter', label: 'enters' },
  { value: 'leave', label: 'leaves' },
  { value: 'transition', label: 'takes' },
  { value: 'event', label: 'hears or emits' },
  { value: 'expression', label: 'has' },
  { value: 'fault', label: 'faults' },
];
const PLACEHOLDERS: Record<string, [label: string, hint: string]> = {
  event: ['Event', 'the name of an event'],
  expression: ['Expression', 'a test, written like a guard'],
};

function breakpointOf(on: Breakpoint['on'], subject: string): Breakpoint {
  if (on === 'enter' || on === 'leave') return { on, state: subject };
  if (on === 'transition') return { on, transition: subject || undefined };
  if (on === 'event') return { on, event: subject };
  return on === 'expression' ? { on, expression: subject } : { on };
}

function NewBreakpoint() {
  const session = useSession();
  const selection = useSelection();
  const content = useSimulation((state) => state.content);
  const edition = useSimulation((state) => state.edition);
  const [who, setWho] = useState<string>();
  const [on, setOn] = useState<Breakpoint['on']>('enter');
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const scopes = new Map<string, Pick<Breakpoint, 'creature' | 'species'>>([
    ...(selection.creature && selection.species
      ? [['selected', { species: selection.species, creature: selection.creature }] as const]
      : []),
    ...(content?.species ?? []).map(({ id }) => [id, { species: id }] as const),
    ['anyone', {}],
  ]);
  const chosen = [who, selection.species].find((key) => key && scopes.has(key)) ?? 'anyone';
  const scope = scopes.get(chosen)!;
  const chart = useQuery(
    () => (scope.species ? session.controls.chart(scope.species) : undefined),
    [scope.species, content, edition],
  );
  const states = chart?.states.filter(({ path, type }) => path && type !== 'history') ?? [];
  const transitions = chart?.transitions.map(({ key }) => ({ value: key, label: describeTransition(key) })) ?? [];
  const options =
    on === 'transition'
      ? [{ value: '', label: 'any transition' }, ...transitions]
      : (on === 'enter' || on === 'leave') && states.length > 0
        ? states.map(({ path }) => ({ value: path, label: path }))
        : undefined;
  const subject = options ? (options.find(({ value }) => value === typed) ?? options[0]!).value : typed.trim();
  const [label, hint] = PLACEHOLDERS[on] ?? [on === 'transition' ? 'Transition' : 'State', 'the name of a state'];

  async function submit() {
    const breakpoint = { ...breakpointOf(on, subject), ...scope };
    const found = await debugOf(session).problemWith(breakpoint);
    setProblem(found);
    if (!found) addBreakpoint(session, breakpoint);
  }

  return (
    <form
      className="debug-bar"
      aria-label="New breakpoint"
      onChange={() => setProblem(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      Pause when
      <Select
        label="Who"
        value={chosen}
        options={Array.from(scopes, ([value, each]) => ({ value, label: whoOf(session, each) }))}
        onChange={setWho}
      />
      <Select
        label="Does"
        value={on}
        options={KINDS}
        onChange={(next) => {
          setOn(next as Breakpoint['on']);
          setTyped('');
        }}
      />
      {options ? (
        <Select label={label} value={subject} options={options} onChange={setTyped} />
      ) : (
        on !== 'fault' && (
          <input
            className="input debug-subject"
            aria-label={label}
            aria-invalid={problem !== undefined}
            placeholder={hint}
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )
      )}
      <Button type="submit" icon={Plus} disabled={!options && on !== 'fault' && subject === ''}>
        Add breakpoint
      </Button>
      {problem && (
        <span className="debug-problem" role="alert">
          {problem}
        </span>
      )}
    </form>
  );
}

export function BreakpointsPanel() {
  const session = useSession();
  const { entries, hit } = useBreakpoints();
  const content = useSimulation((state) => state.content);
  const edition = useSimulation((state) => state.edition);
  const problems = useQuery(() => debugOf(session).problems(), [entries, content, edition]);
  const enabled = enabledOf(entries);
  return (
    <>
      <NewBreakpoint />
      {entries.length === 0 && (
        <p className="section muted">
          No breakpoints yet. Add one above, or right-click a state or an arrow on the chart.
        </p>
      )}
      <ul className="debug-list" aria-label="Breakpoints">
        {entries.map((entry) => {
          const { breakpoint } = entry;
          const text = `${whoOf(session, breakpoint)} ${whatOf(breakpoint)}`;
          const problem = problems?.[enabled.indexOf(breakpoint)];
          return (
            <li key={JSON.stringify(breakpoint)} className="row">
              <label className="row">
                <input
                  type="checkbox"
                  checked={entry.enabled}
                  onChange={(event) => enableBreakpoint(session, entry, event.target.checked)}
                />
                {text}
              </label>
              {breakpoint === hit && <span className="chip tone-warning">paused here</span>}
              {problem && <span className="debug-problem">{problem}</span>}
              <IconButton icon={Trash2} label={`Remove: ${text}`} onClick={() => removeBreakpoint(session, entry)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
