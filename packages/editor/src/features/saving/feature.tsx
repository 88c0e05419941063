import { Save } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from '../../kit/button.tsx';
import { plural } from '../../kit/format.ts';
import { toast } from '../../kit/toast.tsx';
import type { Feature } from '../../shell/feature.ts';
import { resolveConflict, save } from '../../workspace/disk.ts';
import { dirtyFiles, useWorkspace } from '../../workspace/workspace-store.ts';

async function saveAll(): Promise<void> {
  const files = dirtyFiles();
  if (files.length > 0 && (await save())) toast(`Saved ${files[1] ? plural(files.length, 'file') : files[0]!.path}`);
}

function SaveButton() {
  const files = dirtyFiles(useWorkspace((workspace) => workspace.packs));
  const saving = useWorkspace((workspace) => workspace.saving);
  return (
    <Button
      variant={files.length > 0 ? 'primary' : 'plain'}
      icon={Save}
      title={files.map(({ path }) => path).join('\n') || 'Nothing to save'}
      disabled={saving || files.length === 0}
      onClick={saveAll}
    >
      Save
    </Button>
  );
}

function SaveTrouble() {
  const conflicts = useWorkspace((workspace) => workspace.conflicts);
  const saveError = useWorkspace((workspace) => workspace.saveError);
  return (
    <>
      {conflicts.map((theirs) => (
        <div key={theirs.pack + theirs.path} className="banner tone-warning" role="alert">
          <span className="spacer">{theirs.path} has changed on disk, and you have edited it here.</span>
          <Button onClick={() => resolveConflict(theirs, 'mine')}>Keep mine</Button>
          <Button onClick={() => resolveConflict(theirs, 'theirs')}>Take the disk's</Button>
        </div>
      ))}
      {saveError && conflicts.length === 0 && (
        <div className="banner tone-danger" role="alert">
          <span className="spacer">Not saved. {saveError} Your edits are still here.</span>
          <Button onClick={() => useWorkspace.setState({ saveError: undefined })}>Dismiss</Button>
        </div>
      )}
    </>
  );
}

function LeaveGuard() {
  useEffect(() => {
    const warn = (event: Event) => dirtyFiles().length > 0 && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
  return null;
}

export const feature: Feature = {
  toolbar: [{ id: 'save', side: 'end', order: 60, View: SaveButton }],
  roots: [
    { id: 'save-trouble', View: SaveTrouble },
    { id: 'leave-guard', View: LeaveGuard },
  ],
  shortcuts: [{ id: 'save', keys: 'mod+s', label: 'Save', whileTyping: true, run: saveAll }],
};
