import type { PackFiles } from '@ethogram/core';
import { decodeText } from '@ethogram/tools/authoring';
import type { Recording } from '@ethogram/tools/debug';
import { create } from 'zustand';
import { bare } from '../../kit/format.ts';
import { messageOf, reportError, toast } from '../../kit/toast.tsx';
import { openTab } from '../../shell/layout-store.ts';
import { packFiles, whenChecked } from '../../simulation/checking.ts';
import { onMessage, simulation } from '../../simulation/client.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import { useWorkspace, type Pack, type Workspace } from '../../workspace/workspace-store.ts';
import { debug } from './client.ts';
import { showWhy } from './why-store.ts';

const KEY_PREFIX = 'recording:';
const LARGEST_FILE = 256 * 1024 * 1024;

interface Opened {
  name: string;
  /** How far the replay has come, while it lasts. */
  progress?: number;
  matches?: boolean;
  /** The corrected results that it meets, if an earlier release recorded it. */
  corrections?: string[];
  note?: string;
}

export const useRecording = create<{
  opened?: Opened;
  /** What was switched off to make room for a recording's own packs. */
  setAside?: { keys: string[]; words: Workspace['words'] };
}>(() => ({}));

onMessage<number>('debug.replaying', (progress) =>
  useRecording.setState(({ opened }) => ({ opened: opened && { ...opened, progress } })),
);

export async function exportRecording(): Promise<void> {
  try {
    const recording = await debug.recording();
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([`${JSON.stringify(recording)}\n`], { type: 'application/json' }));
    link.download = `${bare(recording.world)}-${recording.seed}.recording.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    reportError(error);
  }
}

const textsOf = (packs: readonly PackFiles[]) =>
  JSON.stringify(packs.map(({ files }) => Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))));

function putOwnPacksBack(): void {
  const { setAside } = useRecording.getState();
  if (!setAside) return;
  useRecording.setState({ setAside: undefined });
  const isOwn = (key: string) => !key.startsWith(KEY_PREFIX);
  const ownSteps = (steps: Workspace['past']) =>
    steps.filter(({ changes }) => changes.every(({ pack }) => isOwn(pack)));
  useWorkspace.setState(({ packs, past, future }) => ({
    packs: packs
      .filter(({ key }) => isOwn(key))
      .map((it) => (setAside.keys.includes(it.key) ? { ...it, enabled: true } : it)),
    words: setAside.words,
    past: ownSteps(past),
    future: ownSteps(future),
  }));
}

/** The chart, the text and every link must show the packs that run. The designer's own are switched off, not touched. */
function showPacks(theirs: PackFiles[], words: Workspace['words'] = []): void {
  putOwnPacksBack();
  if (textsOf(theirs) === textsOf(packFiles())) return;
  const own = useWorkspace.getState();
  useRecording.setState({
    setAside: { keys: own.packs.flatMap((it) => (it.enabled ? [it.key] : [])), words: own.words },
  });
  const added = theirs.map(({ name, files }, i): Pack => {
    const texts = files as Record<string, string>;
    const saved = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, { text, version: '' }]));
    const key = `${KEY_PREFIX}${i}`;
    return { key, name: `${name} (recorded)`, writable: false, enabled: true, local: true, files: texts, saved };
  });
  useWorkspace.setState({ packs: [...own.packs.map((pack) => ({ ...pack, enabled: false })), ...added], words });
}

export async function closeRecording(): Promise<void> {
  const hadOwnPacks = useRecording.getState().setAside !== undefined;
  useRecording.setState({ opened: undefined });
  if (!hadOwnPacks) return;
  putOwnPacksBack();
  await whenChecked();
  await simulation.restart();
}

const nextWorld = (run = useSimulation.getState().run) =>
  new Promise<void>((resolve) => {
    const stop = useSimulation.subscribe((state) => {
      if (state.run === run || state.running) return;
      stop();
      resolve();
    });
  });

/** Replays a recording and pauses at a step: `tick`, else the one that it was made for. It reports its own errors. */
export async function openRecording(
  file: Recording | string,
  options: { tick?: number; creature?: number; name?: string } = {},
): Promise<void> {
  const { name = 'the recording' } = options;
  const before = useRecording.getState().opened;
  if (before?.progress !== undefined) return toast(`Wait for ${before.name} to be replayed, or stop it.`, 'error');
  useRecording.setState({ opened: { name, progress: 0 } });
  try {
    await simulation.pause();
    const { packs, words, focus, matches, corrections } = await debug.replay(file);
    showPacks(packs, words);
    await whenChecked();
    const { tick = focus?.tick, creature = focus?.creature } = options;
    await Promise.all([nextWorld(), debug.showReplayed(tick)]);
    // A world that the new packs started selects a creature of its own, which must not come last.
    await simulation.hash();
    useRecording.setState({ opened: { name, matches, corrections, note: focus?.note } });
    openTab('timeline');
    if (creature !== undefined) showWhy(creature, tick || undefined);
  } catch (error) {
    useRecording.setState({ opened: before });
    toast(`Cannot open ${name}: ${messageOf(error)}`, 'error');
  }
}

export function chooseRecording(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  const read = async (file: File) =>
    file.size > LARGEST_FILE
      ? toast(`Cannot open ${file.name}: it is larger than 256 MB.`, 'error')
      : openRecording(decodeText(new Uint8Array(await file.arrayBuffer())), { name: file.name });
  input.addEventListener('change', () => void (input.files?.[0] && read(input.files[0]).catch(reportError)));
  input.click();
}
