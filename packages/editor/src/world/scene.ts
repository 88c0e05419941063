import type { Point } from '@ethogram/core';
import type { CreatureInfo, Frame, GroundInfo } from '@ethogram/tools/view';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Contribution } from '../shell/feature.ts';

/** The pointer, or the middle of the view when a tool is used from the keyboard. */
export interface Pointer {
  /** In world units. On tiles, the tile. */
  at: Point;
  /** The id of the creature under it. */
  creature?: number;
  shift: boolean;
}

/** One drawing of the world. The context is in CSS pixels. */
export interface Scene {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Pixels per world unit. */
  zoom: number;
  /** In seconds. It stands still while the world is paused. */
  clock: number;
  ground: GroundInfo;
  frame: Frame;
  selected?: CreatureInfo;
  pointer?: Pointer;
  /** A tile gives its middle. */
  toScreen(at: Point): Point;
  /** Where a creature is drawn, in pixels. */
  find(id: number): { x: number; y: number; radius: number } | undefined;
}

export interface Overlay extends Contribution {
  /** Default: over the creatures. */
  under?: boolean;
  draw(scene: Scene): void;
}

/** What the pointer does in the world view. */
export interface Tool extends Contribution {
  label: string;
  icon: LucideIcon;
  /** One line on how to use it. */
  hint?: string;
  /** A hook. The tool is offered only while it gives true. */
  useAvailable?: () => boolean;
  /** Its settings, shown while it is chosen. */
  Options?: ComponentType;
  click?(pointer: Pointer): void;
  /** A drag begins here. Return nothing to let it pan. */
  drag?(start: Pointer): { move(pointer: Pointer): void; end?(pointer: Pointer): void } | undefined;
  /** Hears keys while the world has the focus. Return true for one that it has used. */
  key?(key: string): boolean;
  draw?(scene: Scene): void;
}
