import { create } from 'zustand';
import type { FileRef } from '../workspace/backend.ts';
import { fileAt, textOf } from '../workspace/workspace-store.ts';

/** A stretch of a file, in UTF-16 code units. Each choice is a new object, even of the same place. */
export interface FilePosition extends FileRef {
  offset: number;
  length: number;
  /** Who chose it, so that a view can ignore its own echo. */
  from?: string;
  /** The designer asked to see the text, as opposed to picking something that has a place in it. */
  open: boolean;
}

interface Selection {
  creature?: number;
  /** That of the creature, if there is one. It stays when the creature is gone. */
  species?: string;
  position?: FilePosition;
}

export const useSelection = create<Selection>(() => ({}));

/** Its species follows with the next frame. */
export function selectCreature(creature: number | undefined): void {
  useSelection.setState({ creature });
}

export function selectSpecies(species: string): void {
  useSelection.setState({ species, creature: undefined });
}

export function selectPosition(position: FilePosition): void {
  useSelection.setState({ position });
}

type Located = { pack: string; file: string; offset?: number; length?: number; line?: number; column?: number };

/** Points at one of core's locations: a diagnostic, a fault, an `at`. */
export function reveal(location: Located, { from, open = true }: { from?: string; open?: boolean } = {}): void {
  const file = fileAt(location);
  if (!file) return;
  const { line = 1, column = 1, length = 0 } = location;
  const lineStart = (textOf(file) ?? '')
    .split(/(?<=\n)/, line - 1)
    .reduce((characters, text) => characters + text.length, 0);
  selectPosition({ ...file, offset: location.offset ?? lineStart + column - 1, length, from, open });
}
