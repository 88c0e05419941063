import type { Point } from '@ethogram/core';
import { formatValue } from '../../kit/format.ts';
import type { Overlay } from '../../session/feature.ts';
import type { Scene } from '../../session/scene.ts';
import type { Session } from '../../session/session.ts';
import { drawLabel } from '../../world/draw-creatures.ts';
import { useView } from '../../world/view-store.ts';

const SENSE_COLORS = ['#ffffff', '#ffe08a', '#a8f0ff', '#ffc2e2', '#c9f7a8'];
const REFERENCE = '#ffd84d';
const STEERING = '#7dffd4';
const STEERING_PIXELS = 26;

/** Strokes the current path over a dark edge, so that it shows on any ground. */
function stroke({ context }: Scene, color: string, width: number): void {
  context.strokeStyle = '#10181c55';
  context.lineWidth = width + 1.5;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function ring(scene: Scene, id: number | undefined, color: string, width: number): void {
  const spot = id === undefined ? undefined : scene.find(id);
  if (!spot) return;
  scene.context.beginPath();
  scene.context.arc(spot.x, spot.y, Math.max(7, spot.radius + 5), 0, 2 * Math.PI);
  stroke(scene, color, width);
}

function line({ context }: Scene, points: Point[]): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
}

/** The selected creature and where it is drawn, if its mind is to be shown. */
function subjectOf(session: Session, scene: Scene) {
  const { selected, ground } = scene;
  const spot =
    selected && ground.type !== 'none' && useView.of(session).getState().showSenses && scene.find(selected.id);
  return spot ? { ...selected, ...spot } : undefined;
}

export const senses: Overlay = {
  id: 'senses',
  under: true,
  draw(session, scene) {
    const { context, ground, zoom, width, height } = scene;
    const subject = subjectOf(session, scene);
    const tiled = ground.type === 'tiles';
    const labels: Point[] = [];
    const isFree = ([left, top]: Point): boolean =>
      left > 50 &&
      left < width - 50 &&
      top > 12 &&
      top < height - 12 &&
      labels.every(([x, y]) => Math.abs(left - x) > 60 || Math.abs(top - y) > 16);
    subject?.senses.forEach(({ name, range, around }, i) => {
      if (range <= 0) return;
      const [x, y] = around ? scene.toScreen(around) : [subject.x, subject.y];
      const radius = (range + (tiled ? 0.5 : 0)) * zoom;
      const color = SENSE_COLORS[i % SENSE_COLORS.length]!;
      // Distance on tiles is counted along rows and columns, so a range there is a diamond.
      const at = (angle: number): Point => {
        const reach = tiled ? radius / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle))) : radius;
        return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
      };
      line(scene, tiled ? [0, 1, 2, 3, 4].map((quarter) => at((quarter * Math.PI) / 2)) : []);
      if (!tiled) context.arc(x, y, radius, 0, 2 * Math.PI);
      context.globalAlpha = 0.85;
      context.setLineDash([5, 5]);
      stroke(scene, color, 1);
      context.globalAlpha = 1;
      const inSight = Array.from({ length: 12 }, (_, turn) => at(-Math.PI / 2 + i * 0.5 + (turn * Math.PI) / 6)).find(
        isFree,
      );
      if (!inSight || radius <= 40) return;
      labels.push(inSight);
      drawLabel(scene, `${name} ${formatValue(range)}`, ...inSight, color);
    });
  },
};

export const intentions: Overlay = {
  id: 'intentions',
  draw(session, scene) {
    const { context } = scene;
    const subject = subjectOf(session, scene);
    if (!subject) return;
    const { x, y, radius, refs, route, steering } = subject;
    if (route) {
      context.setLineDash([2, 4]);
      line(scene, [[x, y], ...route.map((point) => scene.toScreen(point))]);
      stroke(scene, STEERING, 1.5);
      context.setLineDash([]);
    }
    for (const { name, creature } of refs) {
      const other = scene.find(creature);
      if (!other) continue;
      const length = Math.hypot(other.x - x, other.y - y);
      const along = (pixels: number): Point => [
        x + ((other.x - x) * pixels) / length,
        y + ((other.y - y) * pixels) / length,
      ];
      const [from, to] = [radius + 5, length - Math.max(7, other.radius + 5)];
      line(scene, to > from ? [along(from), along(to)] : []);
      stroke(scene, REFERENCE, 1.25);
      ring(scene, creature, REFERENCE, 1.25);
      if (to - from > 60) drawLabel(scene, name, ...along((from + to) / 2), REFERENCE);
    }
    const force = steering ? Math.hypot(...steering) : 0;
    if (!steering || force < 0.01) return;
    const tip = radius + 8 + STEERING_PIXELS * Math.min(3, force);
    context.translate(x, y);
    context.rotate(Math.atan2(steering[1], steering[0]));
    line(scene, [
      [radius + 5, 0],
      [tip, 0],
      [tip - 6, -4],
      [tip, 0],
      [tip - 6, 4],
    ]);
    context.lineJoin = context.lineCap = 'round';
    stroke(scene, STEERING, 2);
  },
};

export const selection: Overlay = {
  id: 'selection',
  draw(_session, scene) {
    ring(scene, scene.pointer?.creature, '#ffffff99', 1);
    ring(scene, scene.selected?.id, '#fff', 2);
  },
};

/** Names the terrain under the pointer. */
export const terrain: Overlay = {
  id: 'terrain',
  draw(_session, scene) {
    const { ground, pointer, width, height } = scene;
    const [x = -1, y = -1] = pointer?.at ?? [];
    if (ground.type !== 'tiles' || x < 0 || y < 0 || x >= ground.width || y >= ground.height) return;
    const { name, passable } = ground.terrains[ground.tiles[y * ground.width + x]!]!;
    drawLabel(scene, `${x}, ${y} · ${name}${passable ? '' : ' · impassable'}`, width / 2, height - 12);
  },
};

export const faults: Overlay = {
  id: 'faults',
  draw(_session, scene) {
    for (const { creature } of scene.frame.faults) ring(scene, creature, '#ff5a4d', 2.5);
  },
};
