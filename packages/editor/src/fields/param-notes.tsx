// What stands between an edit and the world, each with its remedy.
import type { Data } from '@ethogram/core';
import { sayOutranked, type ParamInfo, type SubjectPlace } from '@ethogram/tools/view';
import type { ReactNode } from 'react';
import { formatExactly, isSame } from '../kit/format.ts';
import { useSession, useWorkspace } from '../session/context.ts';
import { writtenAt } from './param-text.ts';
import type { PlaceProps } from './place-picker.tsx';
import { changeParam } from './write-param.ts';
import './param-parts.css';

/** `remedies` are buttons, by their words. */
export function ParamNote({
  children,
  remedies = {},
}: {
  children: ReactNode;
  remedies?: Record<string, () => unknown>;
}) {
  const session = useSession();
  return (
    <p className="param-note tone-warning" role="note">
      {children}
      {Object.entries(remedies).map(([words, act]) => (
        <button key={words} className="link" onClick={() => Promise.resolve().then(act).catch(session.reportError)}>
          {words}
        </button>
      ))}
    </p>
  );
}

/** `isSpecies` says that the subject stands for all its creatures, any of which may outrank it. */
export function OutrankedNote({ param, place, onChoose, isSpecies }: PlaceProps & { isSpecies: boolean }) {
  const session = useSession();
  const { beatenBy, outranked } = place;
  if (param.given && beatenBy) {
    return (
      <ParamNote remedies={{ Restart: () => session.controls.restart() }}>
        It keeps the value that it was spawned with, whatever the files say.
      </ParamNote>
    );
  }
  const rivals = isSpecies ? outranked : beatenBy ? [beatenBy] : [];
  if (rivals.length === 0) return null;
  const remedies = param.places
    .filter(({ key }) => rivals.some((rival) => rival.key === key))
    .map(({ key, whom }) => [`Edit for ${whom}`, () => onChoose(key)] as const);
  return (
    <ParamNote remedies={Object.fromEntries(remedies)}>
      {isSpecies
        ? sayOutranked(place)
        : `This creature runs on ${formatExactly(param.value)}, as ${beatenBy!.name} sets its own value.`}
    </ParamNote>
  );
}

/** What the text has at a place, if that has not passed its check. */
function useWaiting(place: SubjectPlace): Data | undefined {
  const { workspace } = useSession();
  const waiting = useWorkspace(({ packs, good, checking }) => {
    const file = packs === good || checking ? undefined : workspace.fileAt(place);
    const [text, passed] = [packs, good].map((each) => (file && workspace.textOf(file, each)) ?? '');
    if (text === passed) return undefined;
    const written = writtenAt(text!, place.path);
    return isSame(written, writtenAt(passed!, place.path)) ? undefined : JSON.stringify(written);
  });
  return waiting === undefined ? undefined : (JSON.parse(waiting) as Data);
}

/** Why the world does not run on what the files say, if it does not. */
export function InForceNotes({ param, place }: { param: ParamInfo; place: SubjectPlace }) {
  const session = useSession();
  const { name, value, written, override, began } = param;
  const waiting = useWaiting(place);
  const follow = () => session.controls.followFiles(name, { target: override?.target });
  const save = async () => {
    changeParam(session, param, place, value);
    await session.checker.whenChecked();
    await follow();
  };
  return (
    <>
      {override && (
        <ParamNote remedies={{ Lift: follow, ...(place.decides && { 'Write to the file': save }) }}>
          Overridden for {override.label}. The files say {formatExactly(written)}.
        </ParamNote>
      )}
      {!override && !isSame(value, written) && (
        <ParamNote remedies={{ 'Use that from here': follow }}>
          At this step. The files now say {formatExactly(written)}.
        </ParamNote>
      )}
      {began !== undefined && (
        <ParamNote remedies={{ Restart: () => session.controls.restart() }}>
          It is read only at the start, and this world began with {formatExactly(began)}.
        </ParamNote>
      )}
      {waiting !== undefined && (
        <ParamNote>The file says {formatExactly(waiting)}, which applies once the errors are mended.</ParamNote>
      )}
    </>
  );
}
