import { Store } from '../kit/store.ts';
import type { FileRef } from '../workspace/backend.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** A stretch of a file, in UTF-16 code units. Each choice is a new object, even of the same place. */
export interface FilePosition extends FileRef {
  offset: number;
  length: number;
  /** Who chose it, so that a view can ignore its own echo. */
  from?: string;
  /** The designer asked to see the text, as opposed to picking something that has a place in it. */
  open: boolean;
}

export interface SelectionState {
  creature?: number;
  /** That of the creature, if there is one. It stays when the creature is gone, and is missing if it was never known. */
  species?: string;
  position?: FilePosition;
}

type Located = { pack: string; file: string; offset?: number; length?: number; line?: number; column?: number };

/** The creature, the species and the place in the text that every panel follows. */
export class Selection extends Store<SelectionState> {
  private readonly workspace: Workspace;
  /** The creature whose species is in the state. Until the world has answered, that is the one selected before. */
  private identified: number | undefined;

  constructor(workspace: Workspace) {
    super({});
    this.workspace = workspace;
  }

  /** Give the species of a creature that may be gone. Otherwise it follows with the next frame. */
  selectCreature(creature: number | undefined, species?: string): void {
    if (species !== undefined) this.identified = creature;
    this.setState({ creature, ...(species !== undefined && { species }) });
  }

  /** What the world says of the selected creature: nothing, if it is not there. */
  learnSpecies(species: string | undefined): void {
    const { creature, species: before } = this.getState();
    if (creature === undefined || (species === undefined && creature === this.identified)) return;
    this.identified = creature;
    if (species !== before) this.setState({ species });
  }

  selectSpecies(species: string): void {
    this.identified = undefined;
    this.setState({ species, creature: undefined });
  }

  selectPosition(position: FilePosition): void {
    this.setState({ position });
  }

  /** Without `open`, the tab that shows stays: the chart follows a behavior or species by itself. */
  showFile({ pack, path }: FileRef, { offset = 0, length = 0, open = true } = {}): void {
    this.selectPosition({ pack, path, offset, length, open });
  }

  /** Points at one of core's locations: a diagnostic, a fault, an `at`. */
  reveal(location: Located, { from, open = true }: { from?: string; open?: boolean } = {}): void {
    const file = this.workspace.fileAt(location);
    if (!file) return;
    const { line = 1, column = 1, length = 0 } = location;
    const lineStart = (this.workspace.textOf(file) ?? '')
      .split(/(?<=\n)/, line - 1)
      .reduce((characters, text) => characters + text.length, 0);
    this.selectPosition({ ...file, offset: location.offset ?? lineStart + column - 1, length, from, open });
  }
}
