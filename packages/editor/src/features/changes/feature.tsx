import { FileDiff, Save } from 'lucide-react';
import { lazy } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../kit/button.tsx';
import { plural } from '../../kit/format.ts';
import { describeKeys } from '../../kit/keys.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import type { Feature } from '../../session/feature.ts';
import { nameFiles } from '../../session/name-files.ts';
import type { Session } from '../../session/session.ts';
import { dirtyFiles } from '../../workspace/packs.ts';
import { useKeeping } from './draft-store.ts';
import { HistoryButtons, travelByKey, watchTyping } from './history.tsx';
import { keepWork } from './keep-work.ts';
import { LeftEdits } from './left-edits.tsx';
import { review, reviewAll, saveAll, saveByKey, useReview } from './saving.ts';

const ReviewDialog = lazy(() => import('./review-dialog.tsx').then((module) => ({ default: module.ReviewDialog })));
const ModDialog = lazy(() => import('./mod-dialog.tsx').then((module) => ({ default: module.ModDialog })));

function SaveButtons() {
  const session = useSession();
  const { length } = dirtyFiles(useWorkspace((workspace) => workspace.packs));
  const saving = useWorkspace((workspace) => workspace.saving);
  const isTyping = useStore(session.heldText, ({ commits }) => commits.length > 0);
  return (
    <div className="row">
      <Button
        variant="quiet"
        icon={FileDiff}
        aria-label="Review changes"
        title={`Review the changes to ${plural(length, 'file')} (${describeKeys('mod+shift+s')})`}
        disabled={length === 0}
        onClick={() => reviewAll(session)}
      >
        {length > 0 && <span className="count tone-accent">{length}</span>}
      </Button>
      <Button
        variant={length > 0 ? 'primary' : 'plain'}
        icon={Save}
        disabled={saving || (length === 0 && !isTyping)}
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
  const { browserFailure, serverFailure } = useKeeping();
  const hasServer = useWorkspace(({ backend }) => backend?.drafts !== undefined);
  const failure = hasServer ? serverFailure : browserFailure;
  const unsaved = useWorkspace(({ packs }) => failure !== undefined && dirtyFiles(packs).length > 0);
  return (
    <>
      {conflicts.slice(0, 3).map((theirs) => (
        <div key={theirs.pack + theirs.path} className="banner tone-warning" role="alert">
          <span className="spacer">
            {theirs.text === null
              ? `${nameFiles(session, [theirs])} has been deleted on disk, and you have edited it here.`
              : `${nameFiles(session, [theirs])} has changed on disk, in a place that you have edited too.`}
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
      {unsaved && !saveError && (
        <div className="banner tone-warning" role="alert">
          {browserFailure
            ? 'Your edits are kept nowhere, so save before you close the page.'
            : 'Your edits are kept only in this browser, at this address.'}{' '}
          {failure}
        </div>
      )}
    </>
  );
}

function Dialogs() {
  const { showing } = useReview();
  return showing && (showing === 'mod' ? <ModDialog /> : <ReviewDialog />);
}

/** Leaving is safe once no field holds text of its own, and the drafts are stored. */
function guardLeaving(session: Session): void {
  addEventListener('beforeunload', (event) => {
    const isBehind = useKeeping.of(session).getState().behind && dirtyFiles(session.workspace.packs).length > 0;
    if (isBehind || session.heldText.getState().commits.length > 0) event.preventDefault();
  });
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
    { id: 'left-edits', View: LeftEdits },
    { id: 'review', View: Dialogs },
  ],
  shortcuts: [
    { id: 'save', keys: 'mod+s', label: 'Save', whileTyping: true, run: saveByKey },
    {
      id: 'review',
      keys: 'mod+shift+s',
      label: 'Review the changes',
      whileTyping: true,
      run: reviewAll,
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
