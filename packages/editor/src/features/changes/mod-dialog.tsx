import type { LoadOptions } from '@ethogram/core';
import { editsAsMod } from '@ethogram/tools/authoring';
import { useDeferredValue, useMemo, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { messageOf } from '../../kit/messages.ts';
import { NameField, nameProblem } from '../../kit/name-field.tsx';
import { useSession, useWorkspace } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { createPack, exportZip } from '../../workspace/add-pack.ts';
import { dirtyFiles, packFiles, packId, savedTexts, type Pack } from '../../workspace/packs.ts';
import { FileDiff } from './file-diff.tsx';
import { review } from './saving.ts';

const SUGGESTED_ID = 'my-mod';

/** The name itself or, if that is taken, the first with a number after it that is not. */
function freeName(name: string, taken: readonly string[]): string {
  const names = [name, ...taken.map((_, i) => `${name.replace(/-\d+$/, '')}-${i + 2}`)];
  return names.find((each) => each && !nameProblem(each, taken)) ?? freeName(SUGGESTED_ID, taken);
}

/** All its files wait to be deleted, as after the undo of a new mod. A new one does not build on it. */
const isEmptied = (pack: Pack): boolean => Object.keys(pack.files).length === 0 && dirtyFiles([pack]).length > 0;

function planMod(packs: readonly Pack[], options: LoadOptions, id: string) {
  try {
    const original = packs.filter((pack) => !isEmptied(pack)).map((pack) => ({ ...pack, files: savedTexts(pack) }));
    const { mod, left } = editsAsMod(packFiles(original), packFiles(packs), id, options);
    return { files: mod.files as Record<string, string>, left };
  } catch (error) {
    return { files: {}, left: [], failure: `No mod can be made of these edits. ${messageOf(error)}` };
  }
}

/** The edits move from the packs into the mod in one step, so the running world never goes without them. */
async function saveMod(
  session: Session,
  packs: readonly Pack[],
  id: string,
  files: Record<string, string>,
): Promise<void> {
  const reverts = dirtyFiles(packs.filter((pack) => pack.enabled && !isEmptied(pack))).map((file) => ({
    ...file,
    text: packs.find(({ key }) => key === file.pack)!.saved[file.path]?.text ?? null,
  }));
  const mod = await createPack(session, id, files, reverts);
  if (mod.local) exportZip(mod);
  session.toast(mod.local ? `Downloaded the mod ${id}, and switched it on.` : `Saved the mod in ${mod.name}`);
  review(session);
}

export function ModDialog() {
  const session = useSession();
  const packs = useWorkspace((workspace) => workspace.packs);
  const words = useWorkspace((workspace) => workspace.words);
  const limits = useWorkspace((workspace) => workspace.limits);
  const canCreate = useWorkspace((workspace) => workspace.canCreatePacks);
  const taken = packs.flatMap((pack) => [packId(pack), pack.name]);
  const [id, setId] = useState(() => freeName(SUGGESTED_ID, taken));
  const [refusal, setRefusal] = useState<string>();
  const isTaken = taken.some((name) => name.toLowerCase() === id.toLowerCase());
  const problem = isTaken ? `There is already a pack "${id}", and a new mod cannot replace it.` : nameProblem(id, []);
  const free = freeName(id, taken);
  const planned = useDeferredValue(free);
  const { files, left, failure } = useMemo(
    () => planMod(packs, { words, limits }, planned),
    [packs, words, limits, planned],
  );
  const idle = packs.filter((pack) => !pack.enabled && dirtyFiles([pack]).length > 0);
  const isEmpty = Object.keys(files).length < 2;
  const ready = id !== '' && !problem && !isEmpty;
  const rename = (name: string) => {
    setId(name);
    setRefusal(undefined);
  };
  const submit = () =>
    ready &&
    saveMod(session, packs, id, planMod(packs, { words, limits }, id).files).catch((error) =>
      setRefusal(messageOf(error)),
    );
  return (
    <Dialog
      wide
      title="Save as a mod"
      description="Your edits become patches in a new pack. The packs you edited go back to what is saved."
      onClose={() => review(session)}
      footer={
        <>
          <Button onClick={() => review(session, 'changes')}>Back</Button>
          <Button variant="primary" disabled={!ready} onClick={submit}>
            {canCreate ? 'Save' : 'Download'} the mod{left.length > 0 && ' without those'}
          </Button>
        </>
      }
    >
      <div className="stack" tabIndex={0} role="group" aria-label="The mod">
        <NameField
          label="Name of the mod"
          value={id}
          problem={problem ?? refusal}
          onChange={rename}
          onEnter={() => left.length === 0 && submit()}
        />
        {isTaken && (
          <div className="row">
            <Button onClick={() => rename(free)}>Call it {free}</Button>
          </div>
        )}
        {(failure || isEmpty) && (
          <div className="callout tone-danger" role="alert">
            {failure ?? 'These edits change nothing that a patch can hold.'}
          </div>
        )}
        {left.length > 0 && (
          <div className="callout tone-warning" role="alert">
            These edits would be dropped:
            <ul>
              {left.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          </div>
        )}
        {idle.map((pack) => (
          <div key={pack.key} className="callout tone-accent">
            The pack {packId(pack)} is switched off, so its edits stay in it, unsaved.
          </div>
        ))}
        {packs.filter(isEmptied).map((pack) => (
          <div key={pack.key} className="callout tone-accent">
            The pack {pack.name} has no files left here. It keeps its folder and its name until you press Save.
          </div>
        ))}
        {Object.entries(files).map(([path, text]) => (
          <FileDiff key={path} title={`${planned} / ${path}`} before={undefined} after={text} />
        ))}
      </div>
    </Dialog>
  );
}
