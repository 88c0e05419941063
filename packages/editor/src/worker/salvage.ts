import type { Content, Diagnostic, PackFiles } from '@ethogram/core';
import type { FileRef } from '../workspace/backend.ts';
import { withTexts, type FileChange } from '../workspace/history.ts';
import { isManifest, isSameFile, packFiles, packNamed, savedTexts, type Pack } from '../workspace/packs.ts';

/** Each costs a check, which holds up the world. */
const MOST_TRIED_ALONE = 8;

export interface Salvage {
  /** As edited, and what their check found. */
  packs: readonly Pack[];
  diagnostics: readonly Diagnostic[];
  /** What runs now. */
  good: readonly Pack[];
}

interface Judge {
  check(packs: PackFiles[]): { content?: Content; diagnostics: readonly Diagnostic[] };
  /** Whether the running world, if there is one, could go on with this content. */
  keepsWorld(content: Content): boolean;
}

/** Packs that pass. `content` is missing if they are the ones that run already. */
interface Sound {
  packs: readonly Pack[];
  content?: Content;
}

/** The files with errors. A pack whose manifest has one, and which `base` cannot stand in for, is at fault as a whole. */
function filesAtFault(
  packs: readonly Pack[],
  diagnostics: readonly Diagnostic[],
  base: readonly Pack[] = [],
): FileRef[] {
  return diagnostics.flatMap(({ severity, pack: name, file }) => {
    const pack = severity === 'error' && packNamed(packs, name);
    if (!pack) return [];
    const whole = isManifest(file) && base.find(({ key }) => key === pack.key)?.files[file] === undefined;
    return (whole ? Object.keys(pack.files) : [file]).map((path) => ({ pack: pack.key, path }));
  });
}

/** What turns each of `from` into its counterpart in `to`. */
function changesBetween(from: readonly Pack[], to: readonly Pack[]): FileChange[] {
  return from.flatMap(({ key, files }) => {
    const other = to.find((pack) => pack.key === key)?.files ?? {};
    return Object.keys({ ...files, ...other })
      .filter((path) => files[path] !== other[path])
      .map((path) => ({ pack: key, path, text: other[path] ?? null }));
  });
}

/** Leaves out the files with errors, then those that needed them, and so on. */
function withoutErrors(packs: readonly Pack[], judge: Judge): Sound | undefined {
  const { content, diagnostics } = judge.check(packFiles(packs));
  if (content) return { packs, content };
  const removals = filesAtFault(packs, diagnostics).map((file) => ({ ...file, text: null }));
  const rest = withTexts(packs, removals);
  return changesBetween(packs, rest).length > 0 ? withoutErrors(rest, judge) : undefined;
}

/** Where to start from: what runs, and of a pack that has just been opened or switched on, what is saved. */
function findBase(packs: readonly Pack[], good: readonly Pack[], judge: Judge): Sound | undefined {
  if (good.length === packs.length && good.every(({ key }, i) => key === packs[i]!.key)) return { packs: good };
  const filled = (otherwise: (pack: Pack) => Pack['files']) =>
    packs.map((pack) => ({ ...pack, files: good.find(({ key }) => key === pack.key)?.files ?? otherwise(pack) }));
  const all = withoutErrors(filled(savedTexts), judge);
  if (all && judge.keepsWorld(all.content!)) return all;
  // A mod's mistake can show as an error in the pack that it patches.
  const former = withoutErrors(
    filled(() => ({})),
    judge,
  );
  return former && judge.keepsWorld(former.content!) ? former : all;
}

/** Adds to `base` as many of the edits as pass. */
function withSoundEdits(base: Sound, { packs, diagnostics }: Salvage, judge: Judge): Sound {
  let edits = changesBetween(base.packs, packs);
  let sound = base;
  for (let tried = packs, found = diagnostics; ;) {
    const faulty = filesAtFault(tried, found, base.packs);
    const rest = edits.filter((edit) => !faulty.some((file) => isSameFile(file, edit)));
    if (rest.length === 0 || rest.length === edits.length) break;
    edits = rest;
    tried = withTexts(base.packs, edits);
    const { content, diagnostics: errors } = judge.check(packFiles(tried));
    if (content && judge.keepsWorld(content)) {
      sound = { packs: tried, content };
      break;
    }
    found = errors;
  }
  // An error need not be in the edit that causes it, as when a file that others need is deleted. So an edit with no
  // error may be at fault, and one with an error may be sound. A single one is known to fail.
  const left = changesBetween(sound.packs, packs);
  const suspects = left.length <= MOST_TRIED_ALONE ? left : sound === base ? edits : [];
  for (const edit of left.length > 1 && suspects.length <= MOST_TRIED_ALONE ? suspects : []) {
    const tried = withTexts(sound.packs, [edit]);
    const { content } = judge.check(packFiles(tried));
    if (content && judge.keepsWorld(content)) sound = { packs: tried, content };
  }
  return sound;
}

/**
 * Finds what can run of packs with errors. `standIns` are the texts that take the place of the edited ones: the last
 * that passed, else the saved one, else null for a file that is left out.
 */
export function salvage(given: Salvage, judge: Judge): (Sound & { standIns: FileChange[] }) | undefined {
  const packs = given.packs.filter(({ enabled }) => enabled);
  const good = given.good.filter(({ enabled }) => enabled);
  const base = findBase(packs, good, judge);
  const sound = base && withSoundEdits(base, { ...given, packs }, judge);
  return sound && { ...sound, standIns: changesBetween(packs, sound.packs) };
}
