import type { Point } from '@ethogram/core';
import { PencilRuler } from 'lucide-react';
import { bare, listOf } from '../../kit/format.ts';
import { useSimulation } from '../../session/context.ts';
import type { Feature, Tool } from '../../session/feature.ts';
import type { Pointer, Scene } from '../../session/scene.ts';
import type { Session } from '../../session/session.ts';
import { drawShape } from '../../world/shapes.ts';
import { stageOf } from '../../world/stage.ts';
import { redraw } from '../../world/view-store.ts';
import { erase, paint, placeObstacle, placeSpawn } from './actions.ts';
import { settings, tilesBetween, useBrush } from './brush.ts';
import { Options } from './options.tsx';

const MARKER_PIXELS = 11;

function click(session: Session, { at }: Pointer): void {
  const { mode, terrain, species, radius } = settings(session);
  if (mode === 'paint' && terrain) void paint(session, [at], terrain.name);
  else if (mode === 'obstacle') void placeObstacle(session, at, radius);
  else if (mode === 'spawn' && species) void placeSpawn(session, species.id, at);
  else if (mode === 'erase') void erase(session, at, MARKER_PIXELS / stageOf(session).camera.zoom);
}

const drag: Tool['drag'] = (session: Session, { at: start }) => {
  const { mode, terrain } = settings(session);
  if (mode === 'paint' && terrain) {
    const stroke = [start];
    useBrush.of(session).setState({ stroke });
    // It stays drawn until the world shows it, unless another has begun.
    const clear = () =>
      useBrush.of(session).getState().stroke === stroke && useBrush.of(session).setState({ stroke: [] });
    return {
      move: ({ at }) => void stroke.push(...tilesBetween(stroke.at(-1)!, at)),
      end: () => void paint(session, stroke, terrain.name).then(clear),
    };
  }
  if (mode !== 'obstacle') return undefined;
  const radiusTo = ([x, y]: Point) => Math.hypot(x - start[0], y - start[1]);
  return {
    move: ({ at }) => useBrush.of(session).setState({ circle: { at: start, radius: radiusTo(at) } }),
    end({ at }) {
      useBrush.of(session).setState({ circle: undefined });
      if (radiusTo(at) > 0) void placeObstacle(session, start, radiusTo(at));
    },
  };
};

function drawMarker(session: Session, scene: Scene, species: string, at: Point): void {
  const { context } = scene;
  context.save();
  context.translate(...scene.toScreen(at));
  context.beginPath();
  context.roundRect(-MARKER_PIXELS, -MARKER_PIXELS, 2 * MARKER_PIXELS, 2 * MARKER_PIXELS, 5);
  context.fillStyle = '#10181cb8';
  context.strokeStyle = '#fff';
  context.fill();
  context.stroke();
  drawShape(
    context,
    { shape: 'ball', color: '#fff', ...session.simulation.speciesInfo(species)?.look },
    1.4 * MARKER_PIXELS,
  );
  context.restore();
}

function draw(session: Session, scene: Scene): void {
  const { context, pointer, zoom, ground } = scene;
  const { spawns, stroke, circle } = useBrush.of(session).getState();
  const { mode, terrain, species, radius } = settings(session);
  for (const spawn of spawns) drawMarker(session, scene, spawn.species, spawn.at);
  context.strokeStyle = '#fff';
  context.beginPath();
  const round = circle ?? (pointer && { at: pointer.at, radius });
  if (mode === 'paint' && terrain) {
    context.fillStyle = terrain.color;
    for (const [x, y] of pointer ? [...stroke, pointer.at] : stroke)
      context.rect(...scene.toScreen([x - 0.5, y - 0.5]), zoom, zoom);
  } else if (mode === 'obstacle' && round) {
    context.globalAlpha = 0.6;
    context.fillStyle = ground.look.obstacles ?? '#7d8790';
    context.arc(...scene.toScreen(round.at), round.radius * zoom, 0, 2 * Math.PI);
  }
  context.fill();
  context.stroke();
  context.globalAlpha = 0.6;
  if (mode === 'spawn' && species && pointer) drawMarker(session, scene, species.id, pointer.at);
}

function showStrokes(session: Session): void {
  useBrush.of(session).subscribe(() => redraw(session));
}

const showLeftOut = (session: Session) =>
  session.worker.onMessage<string>('world-editing.left-out', session.reportError);

const showWaiting = (session: Session) =>
  session.worker.onMessage<string[]>('world-editing.waiting', (species) =>
    session.toast(`Restart to bring in the new spawn of ${listOf(species.map(bare))}.`),
  );

export const feature: Feature = {
  startup: [showStrokes, showLeftOut, showWaiting],
  tools: [
    {
      id: 'edit-world',
      order: 40,
      label: "Edit the world's file",
      icon: PencilRuler,
      useAvailable: () => useSimulation(({ world }) => world !== undefined),
      Options,
      click,
      drag,
      draw,
    },
  ],
};
