import { modelOf } from '../api/content.ts';
import type { WordDeclaration } from '../api/game-word.ts';
import { Listeners } from '../api/listeners.ts';
import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { Model } from '../model/model.ts';
import { Fault } from '../runtime/fault.ts';
import { Simulation } from '../runtime/simulation.ts';
import { begin } from '../runtime/step.ts';
import { capture, compact } from '../save/capture.ts';
import { digest } from '../save/digest.ts';
import { seal } from '../save/open.ts';
import type { SaveFile } from '../save/save.ts';
import type { Past } from './past.ts';
import { gameWordsOf, quietEngine } from './quiet.ts';
import { RECORDING_FORMAT, writeInputs, type Focus, type Recording } from './recording.ts';
import { savedIn } from './snapshots.ts';
import { REVISION } from '../runtime/corrections.ts';

/** Whether the world's id, seed and overrides are enough to make it again. */
function isNewWorld(model: Model, saved: Omit<SaveFile, 'checksum'>, game: unknown): boolean {
  if (saved.tick > 0) return false;
  const options = { seed: saved.seed, engine: quietEngine('reference'), wanted: new Listeners().wanted, game };
  const sim = new Simulation(model, model.findWorld(saved.world), options);
  sim.setOverrides(saved.overrides);
  try {
    begin(sim);
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
  return digest(capture(sim, 0)) === digest(saved);
}

/** A recording is passed on, so it should not tell where on a disk its packs were. */
const withoutFolders = <T extends { name: string }>(pack: T): T => ({
  ...pack,
  name: pack.name.split(/[\\/]/).findLast(Boolean) ?? pack.name,
});

/** `last` is the world at the end of `past`. */
export function writeRecording(past: Past, last: World, focus: Focus | undefined): Recording {
  const { first } = past.snapshots;
  const saved = savedIn(first);
  const isNew = isNewWorld(modelOf(past.load(first.packs)), saved, simulationOf(last).game);
  const packs = first.packs.map(withoutFolders);
  const inputs = past.inputs.map(({ input, ...rest }) => ({
    ...rest,
    input: input.type === 'reload' ? { ...input, packs: input.packs.map(withoutFolders) } : input,
  }));
  const words = gameWordsOf(modelOf(last.content)).map(
    ({ name, description, args, returns, effect }) =>
      compact({ name, description, args, returns, effect }) as WordDeclaration,
  );
  return compact({
    ethogram: 'recording',
    format: RECORDING_FORMAT,
    revision: REVISION,
    world: saved.world,
    seed: saved.seed,
    tick: last.tick,
    hash: last.hash(),
    focus: focus && compact(focus),
    params: isNew && saved.overrides.length > 0 ? saved.overrides : undefined,
    inputs: writeInputs(inputs, packs),
    words: words.length > 0 ? words : undefined,
    packs,
    start: isNew ? undefined : seal(saved),
  });
}
