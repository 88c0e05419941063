import { reportError } from '../kit/toast.tsx';
import { selectCreature, useSelection } from '../selection/selection-store.ts';
import type { Choice } from '../worker/controls.ts';
import { LOG_LENGTH, type Update } from '../worker/publisher.ts';
import { keepChecking } from './checking.ts';
import { onUpdate, simulation } from './client.ts';
import { listCreatures, useSimulation, type SimulationState } from './simulation-store.ts';

const PANEL_INTERVAL_MS = 100;

let latest = useSimulation.getState();
let timer: ReturnType<typeof setTimeout> | undefined;
let serial = 0;
/** The species to select in the world that is about to start. */
let wanted: string | undefined;

function showLatest(): void {
  clearTimeout(timer);
  timer = undefined;
  useSimulation.setState(latest, true);
}

function nextLog({ started, status, emits }: Update): SimulationState['log'] {
  let { log } = latest;
  if (status.run !== latest.run) log = started ? [] : log.filter(({ tick }) => tick <= status.tick);
  if (emits.length === 0) return log;
  return [...log, ...emits.map((emit) => ({ ...emit, serial: serial++ }))].slice(-LOG_LENGTH);
}

/** Keeps the selected species that of the selected creature, and has something selected in every new world. */
function follow({ started, status, frame, selected, creature }: Update, before: SimulationState): void {
  const selection = useSelection.getState();
  const isSame = status.world === before.world && creature?.species === selection.species && creature !== undefined;
  const [asked] = started && wanted ? listCreatures(frame, (species) => species === wanted, 1) : [];
  if (started) wanted = undefined;
  if (asked) useSelection.setState({ creature: asked.id, species: asked.species });
  else if (started && !isSame) simulation.focus().then(selectCreature, reportError);
  else if (creature && selected === selection.creature && creature.species !== selection.species)
    useSelection.setState({ species: creature.species });
}

function receive(update: Update): void {
  const { status, frame, creature, vars, warnings, content = latest.content } = update;
  const before = latest;
  const ground = frame && (update.ground ?? latest.ground);
  latest = { ...status, content, ground, frame, creature, vars, warnings, log: nextLog(update) };
  const outline = (state: SimulationState) =>
    [state.run, state.running, state.speed, state.creature?.id, state.creature?.states].join();
  if (!status.running || update.content || update.ground || outline(before) !== outline(latest)) showLatest();
  else timer ??= setTimeout(showLatest, PANEL_INTERVAL_MS);
  follow(update, before);
}

/** Starts a world afresh, and notes it in the address so that a reload of the page comes back to it. */
export function runWorld({ world, seed }: Choice, species?: string): Promise<void> {
  wanted = species;
  const address = new URL(location.href);
  for (const [key, value] of Object.entries({ world, seed })) {
    if (value === undefined) address.searchParams.delete(key);
    else address.searchParams.set(key, String(value));
  }
  history.replaceState(null, '', address);
  return simulation.restart({ world, seed }).catch(reportError);
}

export function connectSimulation(): void {
  onUpdate(receive);
  useSelection.subscribe((now, before) => now.creature !== before.creature && void simulation.select(now.creature));
  const asked = new URLSearchParams(location.search);
  const seed = /^\d{1,9}$/.test(asked.get('seed') ?? '') ? Number(asked.get('seed')) : undefined;
  void simulation.restart({ world: asked.get('world') ?? undefined, seed });
  keepChecking();
  if (!asked.has('paused')) void simulation.play();
}
