import type { ParamInfo } from '@ethogram/tools/view';
import { ChevronRight, ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChartExtensions } from '../../chart/chart-extensions.ts';
import { IconButton } from '../../kit/button.tsx';
import { useSelection, useSession } from '../../session/context.ts';
import { sessionStore } from '../../session/parts.ts';
import { ListedParameter, type Row } from './listed-parameter.tsx';
import './parameter-list.css';

const FILTER_FROM = 10;

/** The groups that are folded, by name: they stay so from one creature to the next. */
const useFolded = sessionStore<ReadonlySet<string>>(() => new Set());

interface ParameterListProps {
  /** A creature's id, a species, or nothing for the world. */
  subject?: number | string;
  params: readonly ParamInfo[];
  /** Stands beside the filter. */
  options: ReactNode;
  row: Row;
}

const groupsOf = (params: readonly ParamInfo[]): string[] => [...new Set(params.flatMap(({ group }) => group ?? []))];

/** What is selected on the chart of this species, until `showAll` is called for it. */
function useNarrowing(species: string | undefined) {
  const selection = useChartExtensions((state) => state.selection);
  const [declined, setDeclined] = useState<string>();
  if (declined !== undefined && declined !== selection?.key) setDeclined(undefined);
  if (!selection || !species || !selection.species.includes(species) || selection.key === declined) return undefined;
  return { ...selection, showAll: () => setDeclined(selection.key) };
}

/** While a search is on, groups start open, and folding one is not remembered. */
function useFolding(search: string) {
  const session = useSession();
  const lasting = useFolded();
  const [passing, setPassing] = useState({ search, folded: new Set<string>() });
  if (passing.search !== search) setPassing({ search, folded: new Set() });
  const folded = search ? passing.folded : lasting;
  const fold = (groups: readonly string[], shut: boolean) => {
    const next = new Set([...[...folded].filter((group) => !groups.includes(group)), ...(shut ? groups : [])]);
    if (search) setPassing({ search, folded: next });
    else useFolded.of(session).setState(next, true);
  };
  return { folded, fold };
}

/** Chooses which parameters show, and under which headings. */
export function ParameterList({ subject, params, options, row }: ParameterListProps) {
  const species = useSelection((selection) => (subject === undefined ? undefined : selection.species));
  const [typed, setTyped] = useState({ species, text: '' });
  if (typed.species !== species) setTyped({ species, text: '' });
  const filter = typed.text.trim().toLowerCase();
  const narrowing = useNarrowing(species);
  const { folded, fold } = useFolding(filter + (narrowing?.key ?? ''));

  const read = narrowing ? params.filter(({ name }) => narrowing.params.includes(name)) : params;
  const shown = read.filter(({ name, group = '', description = '' }) =>
    `${name} ${group} ${description}`.toLowerCase().includes(filter),
  );
  const groups = groupsOf(shown);
  const anyOpen = groups.some((group) => !folded.has(group));
  const rowsOf = (group: string | undefined) =>
    shown
      .filter((param) => param.group === group)
      .map((param) => <ListedParameter key={param.name} {...{ param, subject, row }} />);

  return (
    <>
      <div className="row parameter-options">
        {(params.length >= FILTER_FROM || typed.text) && (
          <input
            className="input"
            type="search"
            aria-label="Filter parameters"
            placeholder="Filter"
            value={typed.text}
            onChange={(event) => setTyped({ species, text: event.target.value })}
          />
        )}
        {options}
        {groupsOf(params).length > 1 && (
          <IconButton
            icon={anyOpen ? ChevronsDownUp : ChevronsUpDown}
            label={anyOpen ? 'Fold all groups' : 'Unfold all groups'}
            onClick={() => fold(groups, anyOpen)}
          />
        )}
      </div>
      {narrowing && (
        <div className="row parameter-narrowing">
          <span className="spacer" aria-live="polite">
            <strong>{narrowing.title}</strong> reads {read.length || 'none'} of {params.length}
          </span>
          <button className="link" onClick={narrowing.showAll}>
            Show all
          </button>
        </div>
      )}
      {shown.length === 0 && read.length > 0 && <p className="muted">No parameter here matches the filter.</p>}
      {rowsOf(undefined)}
      {groups.map((group) => (
        <div key={group} className="parameter-group" role="group" aria-label={`${group} parameters`}>
          <button
            className="parameter-heading"
            aria-expanded={!folded.has(group)}
            onClick={() => fold([group], !folded.has(group))}
          >
            <ChevronRight size={14} aria-hidden />
            <span className="spacer truncate">{group}</span>
            <span className="count">{rowsOf(group).length}</span>
          </button>
          {!folded.has(group) && rowsOf(group)}
        </div>
      ))}
    </>
  );
}
