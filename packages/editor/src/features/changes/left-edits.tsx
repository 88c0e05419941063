import { Button } from '../../kit/button.tsx';
import { useSession, useWorkspace } from '../../session/context.ts';
import { exportZip } from '../../workspace/add-pack.ts';
import { describeFiles, dirtyFiles, packId } from '../../workspace/packs.ts';
import { carryOver, ownPackFor } from '../../workspace/recorded-packs.ts';
import { review } from './saving.ts';

/** Asks about the edits to a recording's packs that could not be carried over to the designer's own. */
export function LeftEdits() {
  const session = useSession();
  const packs = useWorkspace((workspace) => workspace.packs);
  const left = packs.filter(({ recorded, enabled, setAside }) => recorded === 'left' && !enabled && !setAside);
  return left.map((pack) => {
    const edited = dirtyFiles([pack]);
    const own = ownPackFor(packs, pack);
    const reason = own ? 'your own files differ in the same place' : `you have no pack "${packId(pack)}" switched on`;
    return (
      edited.length > 0 && (
        <div key={pack.key} className="banner tone-warning" role="alert">
          <span className="spacer">
            Your edits to {describeFiles(edited)} in a recording were not carried over: {reason}.
          </span>
          <Button onClick={() => session.workspace.removePack(pack.key)}>Discard them</Button>
          {own ? (
            <Button onClick={() => carryOver(session, pack, { overrule: true })}>Carry them over</Button>
          ) : (
            <Button onClick={() => exportZip(pack)}>Export a zip</Button>
          )}
          {/* Last, since a double click on "Back to my packs" lands here. */}
          <Button onClick={() => review(session, 'changes')}>Show them</Button>
        </div>
      )
    );
  });
}
