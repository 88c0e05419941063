import type { Place } from '@ethogram/tools/authoring';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { PlaceList } from '../../kit/place-list.tsx';
import { useSession } from '../../session/context.ts';
import type { ChartEdit } from './edits.ts';
import { useQuestion } from './send-edit.ts';

function wordsFor(edit: ChartEdit): { title: string; caption: string; action: string } {
  if (edit.do === 'delete-state')
    return {
      title: `Delete the state ${edit.state}?`,
      caption: 'These places depend on it, and are left as they are:',
      action: 'Delete anyway',
    };
  if (edit.do === 'move-state')
    return {
      title: `Rename or move the state ${edit.state}?`,
      caption: 'These places cannot follow, as they have errors or may also mean another state:',
      action: 'Go on anyway',
    };
  return {
    title: 'Make this edit?',
    caption: 'It makes errors in packs that are switched off:',
    action: 'Go on anyway',
  };
}

/** Shows what an edit on the chart would leave broken elsewhere, and asks whether to make it. */
export function FalloutDialog() {
  const session = useSession();
  const question = useQuestion((state) => state.question);
  if (!question) return null;
  const { edit, places, isRefused, answer } = question;
  const { title, caption, action } = wordsFor(edit);
  const open = ({ key, file, offset, length }: Place) => {
    answer(false);
    session.selection.showFile({ pack: key, path: file }, { offset, length });
  };
  return (
    <Dialog
      wide
      title={title}
      description={
        isRefused ? 'The packs would not load without it. Change what needs it first.' : 'You can undo this.'
      }
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>Cancel</Button>
          <Button variant="danger" disabled={isRefused} onClick={() => answer(true)}>
            {action}
          </Button>
        </>
      }
    >
      <PlaceList caption={caption} places={places} onOpen={open} />
    </Dialog>
  );
}
