import type { Point } from '@ethogram/core';

const MARGIN = 10;
const CLOSEST = 200;
/** A followed creature roams this share of the view before the camera moves. */
const FREE_SHARE = 0.4;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** Which part of the world shows. `x` and `y` are the world's point in the middle of the view. */
export class Camera {
  x = 0;
  y = 0;
  /** In pixels. */
  width = 1;
  height = 1;
  worldWidth = 1;
  worldHeight = 1;
  /** 1 shows the whole world. Being relative, it survives a change of the view's size. */
  closeness = 1;

  get zoom(): number {
    const fits = Math.min((this.width - 2 * MARGIN) / this.worldWidth, (this.height - 2 * MARGIN) / this.worldHeight);
    return this.closeness * Math.max(1e-9, fits);
  }

  /** The closeness at which the world fills the view. */
  get filling(): number {
    return (Math.max(this.width / this.worldWidth, this.height / this.worldHeight) * this.closeness) / this.zoom;
  }

  toScreen(x: number, y: number): Point {
    const { zoom } = this;
    return [(x - this.x) * zoom + this.width / 2, (y - this.y) * zoom + this.height / 2];
  }

  toWorld(left: number, top: number): Point {
    const { zoom } = this;
    return [(left - this.width / 2) / zoom + this.x, (top - this.height / 2) / zoom + this.y];
  }

  fit(): void {
    this.closeness = 1;
    this.x = this.worldWidth / 2;
    this.y = this.worldHeight / 2;
  }

  /** Any point of the world can be brought to the middle, but the world cannot be lost from sight. */
  pan(right: number, down: number): void {
    this.x = clamp(this.x + right / this.zoom, 0, this.worldWidth);
    this.y = clamp(this.y + down / this.zoom, 0, this.worldHeight);
  }

  /** The pixel at `left`, `top` stays where it is. */
  zoomBy(factor: number, left = this.width / 2, top = this.height / 2): void {
    const [x, y] = this.toWorld(left, top);
    this.closeness = clamp(this.closeness * factor, 0.5, CLOSEST);
    const [newLeft, newTop] = this.toScreen(x, y);
    this.pan(newLeft - left, newTop - top);
  }

  /** Moves a share of the way toward having a point in sight, without showing more than it must past the edges. */
  follow(x: number, y: number, share: number): boolean {
    const along = (middle: number, goal: number, pixels: number, length: number) => {
      const half = pixels / 2 / this.zoom;
      if (2 * half >= length) return length / 2;
      return clamp(clamp(middle, goal - half * FREE_SHARE, goal + half * FREE_SHARE), half, length - half);
    };
    const right = along(this.x, x, this.width, this.worldWidth) - this.x;
    const down = along(this.y, y, this.height, this.worldHeight) - this.y;
    this.x += right * share;
    this.y += down * share;
    return Math.hypot(right, down) * this.zoom > 0.5;
  }
}
