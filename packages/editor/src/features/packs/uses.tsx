import type { Place } from '@ethogram/tools/authoring';
import { plural } from '../../kit/format.ts';
import { PlaceList } from '../../kit/place-list.tsx';
import { messageOf } from '../../kit/messages.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { placesNaming } from './definitions.ts';
import { finish } from './tasks.ts';

interface Search {
  places?: Place[];
  failure?: string;
}

/** Where the definition in a file is named, or why that cannot be told. Neither until the search is done. */
export function usePlaces(file: FileRef): Search {
  const session = useSession();
  const packs = useWorkspace((workspace) => workspace.packs);
  const search = () =>
    placesNaming(session, file).then(
      (places) => ({ places }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
  return useQuery<Search>(search, [packs, file]) ?? {};
}

/** `doubt` ends the sentence about places in files that could not be understood. */
export function Uses({ places, failure, doubt }: Search & { doubt: string }) {
  const session = useSession();
  if (failure)
    return (
      <div className="callout tone-danger" role="alert">
        {failure}
      </div>
    );
  if (!places) return <span className="muted">Searching the open packs…</span>;
  if (places.length === 0) return <span className="muted">No other file in the open packs names it.</span>;
  const open = ({ key, file, offset, length }: Place) => {
    finish(session);
    session.selection.showFile({ pack: key, path: file }, { offset, length });
  };
  const [unsure, sure] = [places.filter((place) => place.unsure), places.filter((place) => !place.unsure)];
  return (
    <>
      <PlaceList
        caption={`Errors keep these files from being understood, so ${doubt}:`}
        places={unsure}
        onOpen={open}
      />
      <PlaceList caption={`It is named in ${plural(sure.length, 'place')}:`} places={sure} onOpen={open} />
    </>
  );
}
