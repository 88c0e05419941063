import type { Frame, GroundInfo } from '@ethogram/tools/view';

const TURN_MS = 70;
/** In a world without space, creatures stand in rows this far apart. */
const SPACING = 2;

/** Where each creature of the latest frame is drawn. It glides there from where it was, so that steps do not show. */
export class Motion {
  x = new Float32Array(0);
  y = new Float32Array(0);
  angle = new Float32Array(0);
  frame: Frame | undefined;
  width = 1;
  height = 1;
  private goalX = new Float32Array(0);
  private goalY = new Float32Array(0);
  private goalAngle = new Float32Array(0);
  private remaining = 0;

  /** With no time to take, everything jumps. */
  aim(frame: Frame, ground: GroundInfo, milliseconds: number): void {
    const old = { ids: this.frame?.ids, x: this.x, y: this.y, angle: this.angle, goalAngle: this.goalAngle };
    this.frame = frame;
    this.placeGoals(frame, ground);
    this.x = this.goalX.slice();
    this.y = this.goalY.slice();
    this.goalAngle = frame.angle.map((angle) => angle || 0);
    this.angle = this.goalAngle.slice();
    this.remaining = milliseconds;
    if (!old.ids || milliseconds === 0) return;
    // Both lists of ids ascend.
    for (let i = 0, j = 0; i < frame.ids.length; i++) {
      while (j < old.ids.length && old.ids[j]! < frame.ids[i]!) j++;
      if (old.ids[j] !== frame.ids[i]) continue;
      const dx = this.goalX[i]! - old.x[j]!;
      const dy = this.goalY[i]! - old.y[j]!;
      const wrapped = ground.wrap && (Math.abs(dx) > this.width / 2 || Math.abs(dy) > this.height / 2);
      if (!wrapped) {
        this.x[i] = old.x[j]!;
        this.y[i] = old.y[j]!;
      }
      this.angle[i] = old.angle[j]!;
      if (Number.isNaN(frame.angle[i]))
        this.goalAngle[i] = !wrapped && Math.abs(dx) > 1e-3 ? Math.atan2(dy, dx) : old.goalAngle[j]!;
    }
  }

  /** Returns whether anything may have moved. */
  advance(milliseconds: number): boolean {
    if (this.remaining <= -3 * TURN_MS) return false;
    const share = this.remaining > milliseconds ? milliseconds / this.remaining : 1;
    const turn = Math.max(share, 1 - Math.exp(-milliseconds / TURN_MS));
    this.remaining -= milliseconds;
    const { x, y, angle, goalX, goalY, goalAngle } = this;
    for (let i = 0; i < x.length; i++) {
      x[i]! += (goalX[i]! - x[i]!) * share;
      y[i]! += (goalY[i]! - y[i]!) * share;
      const gap = goalAngle[i]! - angle[i]!;
      angle[i]! += (gap - 2 * Math.PI * Math.round(gap / (2 * Math.PI))) * turn;
    }
    return true;
  }

  /** Its place in the frame's arrays, or -1. */
  indexOf(id: number | undefined): number {
    return id === undefined ? -1 : (this.frame?.ids.indexOf(id) ?? -1);
  }

  private placeGoals(frame: Frame, { type, width, height }: GroundInfo): void {
    if (type === 'none') {
      const columns = Math.max(4, Math.ceil(Math.sqrt(frame.ids.length)));
      this.width = this.height = columns * SPACING;
      this.goalX = frame.x.map((_, i) => ((i % columns) + 0.5) * SPACING);
      this.goalY = frame.y.map((_, i) => (Math.floor(i / columns) + 0.5) * SPACING);
      return;
    }
    const middle = type === 'tiles' ? 0.5 : 0;
    this.width = width;
    this.height = height;
    this.goalX = frame.x.map((x) => x + middle);
    this.goalY = frame.y.map((y) => y + middle);
  }
}
