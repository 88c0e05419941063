import type { SpeciesInfo } from '@ethogram/tools/view';
import { useState } from 'react';
import { useParams } from '../../fields/use-params.ts';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { SpeciesIcon } from '../../world/species-icon.tsx';
import { Cell } from './cell.tsx';
import './species-table.css';

const MOST_COLUMNS = 40;

/** Each behavior that species share, the largest family first. */
function useFamilies() {
  const { behaviors = [], species = [] } = useSimulation((state) => state.content) ?? {};
  const members = new Map(behaviors.map(({ id }) => [`behavior/${id}`, [] as SpeciesInfo[]]));
  for (const one of species) for (const kind of one.kinds) members.get(kind)?.push(one);
  const families = behaviors
    .map(({ id, label }) => ({ value: id, label, species: members.get(`behavior/${id}`)! }))
    .filter((family) => family.species.length > 0)
    .sort((a, b) => b.species.length - a.species.length);
  return [...families, { value: '', label: 'Any behavior', species }];
}

/** Species side by side, with a row for each parameter. */
export function SpeciesTable() {
  const session = useSession();
  const content = useSimulation((state) => state.content);
  const world = useSimulation((state) => state.world);
  const families = useFamilies();
  const selected = useSelection((selection) => selection.species);
  const [chosen, setChosen] = useState<string>();
  const [filter, setFilter] = useState('');
  const [onlyDifferent, setOnlyDifferent] = useState(false);
  const own = families.filter(({ value, species }) => value && species.some(({ id }) => id === selected));
  // A species that is alone with its behavior is shown with the nearest that share a parent of it, or else by itself.
  const family =
    families.find(({ value }) => value === chosen) ??
    own.findLast(({ species }) => species.length > 1) ??
    own.at(-1) ??
    families.at(-1)!;
  const describe = async (species: SpeciesInfo) => ({
    species,
    params: new Map((await session.controls.params(species.id)).map((param) => [param.name, param])),
  });
  const { answer: columns, refresh } = useParams(
    () => Promise.all(family.species.slice(0, MOST_COLUMNS).map(describe)),
    [content, family.value],
  );
  if (content && (content.species.length === 0 || !world))
    return <p className="empty">Once the packs have species and a world, the species stand side by side here.</p>;
  if (!columns) return null;

  const differs = (name: string) =>
    new Set(columns.map(({ params }) => JSON.stringify(params.get(name)?.value))).size > 1;
  const isParent = ({ id }: SpeciesInfo) =>
    content?.species.some((other) => other.id !== id && other.kinds.includes(`species/${id}`));
  const holders = (name: string) => columns.filter(({ params }) => params.has(name)).length;
  const rows = [...new Map(columns.flatMap(({ params }) => [...params])).values()].filter(
    ({ name }) => name.toLowerCase().includes(filter.toLowerCase()) && (!onlyDifferent || differs(name)),
  );
  rows.sort((a, b) => holders(b.name) - holders(a.name));
  const options = families.map(({ value, label, species }) => ({ value, label: `${label} (${species.length})` }));
  return (
    <div className="species-table">
      <div className="row">
        <span className="muted">Species of</span>
        <Select label="Behavior to compare" value={family.value} options={options} onChange={setChosen} />
        <input
          className="input"
          type="search"
          aria-label="Filter the rows"
          placeholder="Filter"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <label className="row">
          <input type="checkbox" checked={onlyDifferent} onChange={() => setOnlyDifferent(!onlyDifferent)} />
          Only where they differ
        </label>
        {family.species.length > MOST_COLUMNS && <span className="chip">the first {MOST_COLUMNS}</span>}
      </div>
      <div>
        <table aria-label="Species side by side">
          <thead>
            <tr>
              <th scope="col">Parameter</th>
              {columns.map(({ species }) => (
                <th key={species.id} scope="col">
                  <button
                    className="row link"
                    title={`Open ${session.simulation.fileLabel(species.at)}`}
                    onClick={() => session.selection.reveal({ ...species.at, length: 0 })}
                  >
                    <SpeciesIcon look={species.look} size={22} />
                    <span className="truncate">{species.label}</span>
                  </button>
                  {session.simulation.inMod(species.at) && (
                    <span className="muted">{session.simulation.inMod(species.at)} </span>
                  )}
                  {isParent(species) && <span className="muted">and all that extend it</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, unit, description, atStart }) => (
              <tr key={name}>
                <th scope="row" title={description}>
                  {name} <span className="muted">{unit}</span>
                  {atStart && (
                    <span className="chip" title="An edit reaches only creatures that are made after it.">
                      at birth
                    </span>
                  )}
                </th>
                {columns.map(({ species, params }) => (
                  <td key={species.id}>
                    {params.has(name) && <Cell param={params.get(name)!} {...{ species, refresh }} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className="section muted">No parameter to show.</p>}
      </div>
    </div>
  );
}
