import { FileDiff, Save } from 'lucide-react';
import { lazy } from 'react';
import { Button } from '../../kit/button.tsx';
import { plural } from '../../kit/format.ts';
import { describeKeys } from '../../kit/keys.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import type { Feature } from '../../session/feature.ts';
import type { Session } from '../../session/session.ts';
import { dirtyFiles } from '../../workspace/packs.ts';
import { useKeeping } from './draft-store.ts';
import { keepWork } from './drafts.ts';
import { HistoryButtons, travelByKey, watchTyping } from './history.tsx';
import { review, saveAll, useReview } from './saving.ts';

const ReviewDialog = lazy(() => import('./review-dialog.tsx').then((module) => ({ default: module.ReviewDialog })));
const ModDialog = lazy(() => import('./mod-dialog.tsx').then((module) => ({ default: module.ModDialog })));

function SaveButtons() {
  const session = useSession();
  const { length } = dirtyFiles(useWorkspace((workspace) => workspace.packs));
  const saving = useWorkspace((workspace) => workspace.saving);
  return (
    <div className="row">
      <Button
        variant="quiet"
        icon={FileDiff}
        aria-label="Review changes"
        title={`Review the changes to ${plural(length, 'file')} (${describeKeys('mod+shift+s')})`}
        disabled={length === 0}
        onClick={() => review(session, 'changes')}
      >
        {length > 0 && <span className="count tone-accent">{length}</span>}
      </Button>
      <Button
        variant={length > 0 ? 'primary' : 'plain'}
        icon={Save}
        disabled={saving || length === 0}
        onClick={() => saveAll(session)}
      >
        Save
      </Button>
    </div>
  );
}

function Trouble() {
  const session = useSession();
  const conflicts = useWorkspace((workspace) => workspace.conflicts);
  const saveError = useWorkspace((workspace) => workspace.saveError);
  const failure = useKeeping((keeping) => keeping.failure);
  const unsaved = useWorkspace(({ packs }) => failure !== undefined && dirtyFiles(packs).length > 0);
  return (
    <>
      {conflicts.slice(0, 3).map((theirs) => (
        <div key={theirs.pack + theirs.path} className="banner tone-warning" role="alert">
          <span className="spacer">
            {theirs.path} has {theirs.text === null ? 'been deleted' : 'changed'} on disk, and you have edited it here.
          </span>
          <Button onClick={() => review(session, 'changes')}>Compare</Button>
          <Button onClick={() => session.disk.resolveConflict(theirs, 'mine')}>Keep mine</Button>
          <Button onClick={() => session.disk.resolveConflict(theirs, 'theirs')}>Take the disk's</Button>
        </div>
      ))}
      {saveError && conflicts.length === 0 && (
        <div className="banner tone-danger" role="alert">
          <span className="spacer">Not saved. {saveError} Your edits are still here.</span>
          <Button onClick={() => saveAll(session)}>Try again</Button>
          <Button onClick={() => session.workspace.setState({ saveError: undefined })}>Dismiss</Button>
        </div>
      )}
      {unsaved && (
        <div className="banner tone-warning" role="alert">
          This browser cannot keep drafts ({failure}). Save before you close the page.
        </div>
      )}
    </>
  );
}

function Dialogs() {
  const { showing } = useReview();
  return showing && (showing === 'mod' ? <ModDialog /> : <ReviewDialog />);
}

/** Leaving is safe once the drafts are stored. */
function guardLeaving(session: Session): void {
  addEventListener(
    'beforeunload',
    (event) =>
      useKeeping.of(session).getState().behind &&
      dirtyFiles(session.workspace.packs).length > 0 &&
      event.preventDefault(),
  );
}

/** A refusal that was about a conflict is over once that is settled. */
function forgetSettledErrors(session: Session): void {
  session.workspace.subscribe(({ conflicts, saveError }, before) => {
    if (saveError && conflicts.length === 0 && before.conflicts.length > 0)
      session.workspace.setState({ saveError: undefined });
  });
}

export const feature: Feature = {
  toolbar: [
    { id: 'history', side: 'end', order: 58, View: HistoryButtons },
    { id: 'save', side: 'end', order: 60, View: SaveButtons },
  ],
  roots: [
    { id: 'save-trouble', View: Trouble },
    { id: 'review', View: Dialogs },
  ],
  shortcuts: [
    { id: 'save', keys: 'mod+s', label: 'Save', whileTyping: true, run: saveAll },
    {
      id: 'review',
      keys: 'mod+shift+s',
      label: 'Review the changes',
      whileTyping: true,
      run: (session) => review(session, 'changes'),
    },
    { id: 'undo', keys: 'mod+z', label: 'Undo', whileTyping: true, run: (session) => travelByKey(session, 'undo') },
    {
      id: 'redo',
      keys: 'mod+shift+z',
      label: 'Redo',
      whileTyping: true,
      run: (session) => travelByKey(session, 'redo'),
    },
    { id: 'redo-y', keys: 'mod+y', label: 'Redo', whileTyping: true, run: (session) => travelByKey(session, 'redo') },
  ],
  startup: [keepWork, watchTyping, guardLeaving, forgetSettledErrors],
};
