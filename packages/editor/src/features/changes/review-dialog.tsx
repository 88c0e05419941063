import { Download, PackagePlus, Save } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { plural } from '../../kit/format.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import { exportZip } from '../../workspace/add-pack.ts';
import { describeFiles, dirtyFiles, isSameFile, packId, type Pack } from '../../workspace/packs.ts';
import { ownPackFor } from '../../workspace/recorded-packs.ts';
import { FileDiff } from './file-diff.tsx';
import { canWrite, review, saveAll, writableChanges } from './saving.ts';

const MOST_FILES = 100;

function Change({ pack, path }: { pack: Pack; path: string }) {
  const session = useSession();
  const file = { pack: pack.key, path };
  const theirs = useWorkspace(({ conflicts }) => conflicts.find((other) => isSameFile(other, file)));
  const before = (theirs ?? pack.saved[path])?.text ?? undefined;
  const revert = () => session.workspace.transact(`Revert ${path}`, [{ ...file, text: before ?? null }]);
  const after = theirs ? (session.disk.resolvedText(theirs, 'mine') ?? undefined) : pack.files[path];
  return (
    <FileDiff title={`${packId(pack)} / ${path}`} before={before} after={after}>
      {theirs ? (
        <>
          <span className="chip tone-warning">changed on disk: − is the disk's, + is yours</span>
          <Button onClick={() => session.disk.resolveConflict(theirs, 'mine')}>Keep mine</Button>
          <Button onClick={() => session.disk.resolveConflict(theirs, 'theirs')}>Take the disk's</Button>
        </>
      ) : (
        <Button variant="quiet" aria-label={`Revert ${path}`} onClick={revert}>
          Revert
        </Button>
      )}
    </FileDiff>
  );
}

export function ReviewDialog() {
  const session = useSession();
  const { packs, diagnostics, conflicts, saving } = useWorkspace();
  const files = dirtyFiles(packs);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const stranded = packs.filter((pack) => !canWrite(session, pack) && dirtyFiles([pack]).length > 0);
  const writable = writableChanges(session).length;
  return (
    <Dialog
      wide
      title="Unsaved changes"
      onClose={() => review(session)}
      footer={
        <>
          {errors > 0 && <span className="spacer review-errors">The packs have {plural(errors, 'error')}.</span>}
          {errors === 0 && conflicts.length > 0 && (
            <span className="spacer muted">
              To save, first choose whose change to keep in {describeFiles(conflicts)}.
            </span>
          )}
          <Button
            icon={PackagePlus}
            disabled={files.length === 0 || errors > 0 || conflicts.length > 0}
            onClick={() => review(session, 'mod')}
          >
            Save as a mod…
          </Button>
          {writable > 0 && (
            <Button
              variant="primary"
              icon={Save}
              autoFocus
              disabled={saving || conflicts.length > 0}
              onClick={() => saveAll(session)}
            >
              Save {plural(writable, 'file')}
            </Button>
          )}
        </>
      }
    >
      <div className="stack">
        {files.length === 0 && <p className="empty">Everything is saved.</p>}
        {stranded.map((pack) => (
          <div key={pack.key} className="row callout tone-accent">
            <span className="spacer">
              {pack.recorded === 'open' && ownPackFor(packs, pack)
                ? `This ${packId(pack)} came with a recording. Go back to your packs to carry the edits over, and save them there.`
                : `The editor cannot write to ${packId(pack)}. It keeps your edits until you take them out.`}
            </span>
            <Button icon={Download} onClick={() => exportZip(pack)}>
              Export a zip
            </Button>
          </div>
        ))}
        {files.slice(0, MOST_FILES).map(({ pack, path }) => (
          <Change key={pack + path} pack={packs.find(({ key }) => key === pack)!} path={path} />
        ))}
        {files.length > MOST_FILES && <p className="muted">And {files.length - MOST_FILES} more files.</p>}
      </div>
    </Dialog>
  );
}
