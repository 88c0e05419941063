import { kindOfPath, pathAt, removeValue, setField, valueAt } from '@ethogram/tools/authoring';
import type { Location, ParamInfo } from '@ethogram/tools/view';
import type { Session } from '../session/session.ts';

export type Source = 'default' | 'parent' | 'own' | 'trait' | 'spawn' | 'mod';

/** What kind of place set one of the values in a parameter's history, and the name of that place. */
export function sourceOf(
  session: Session,
  { place, inherited }: ParamInfo,
  at: Location,
): { source: Source; name: string } {
  const file = session.workspace.fileAt(at);
  const text = (file && session.workspace.textOf(file, session.workspace.getState().good)) ?? '';
  const kind = kindOfPath(at.file);
  if (valueAt(text, ['patches']) !== undefined) return { source: 'mod', name: at.pack };
  const name = String(valueAt(text, ['id']));
  const [top] = pathAt(text, at.offset);
  if (kind === 'trait') return { source: top === 'declares' ? 'default' : 'trait', name };
  if (kind !== 'species') return { source: top === 'spawn' ? 'spawn' : 'default', name };
  // Under a trait or a spawn entry, the species' own file cannot be told from its parent's.
  const isParent = place.kind === 'species' && (inherited !== undefined || place.id !== `${at.pack}:${name}`);
  return { source: isParent ? 'parent' : 'own', name };
}

/** Whether the value overrides another in a place that is this creature's to change. */
export const isOverride = ({ history, inherited }: ParamInfo): boolean => history.length > 1 && !inherited;

/** Takes the value out of the file that holds it, so that the one beneath applies. A range written with it stays. */
export function reset(session: Session, { name, place, inherited = place }: ParamInfo): void {
  const { path } = inherited;
  const file = session.workspace.fileAt(inherited);
  if (!file) throw new Error(`The pack "${inherited.pack}" is not loaded.`);
  session.workspace.editFile(`Reset ${name}`, file, (text) => {
    const keys = Object.keys(valueAt(text, path) ?? {});
    return keys.includes('default') && keys.length > 1
      ? removeValue(text, [...path, 'default'])
      : setField(text, path, undefined);
  });
}
