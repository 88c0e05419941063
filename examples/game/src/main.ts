import { createWorld, loadContent, type Creature } from 'ethogram';
import { inspect } from 'ethogram/inspect';
import { Color } from 'three';
import pack from '../pack/pack.json?pack';
import { Bodies } from './bodies.ts';
import { View } from './view.ts';
import { words } from './words.ts';

const bodies = new Bodies();
const world = createWorld(await loadContent(pack, { words }), 'night', { game: bodies });
pack.onUpdate(() => void loadContent(pack, { words }).then((content) => world.reload(content)));
if (import.meta.env.DEV) inspect(world, { url: new URLSearchParams(location.search).get('editor') ?? undefined });

// Wings stop with each change of state, and beat again if the new one says so.
world.on('transition', ({ creature }) => bodies.still(creature));
let startled = 0;
world.on('emit', ({ event }) => {
  if (event === 'startled') startled++;
});

addEventListener('pointermove', ({ clientX, clientY }) =>
  bodies.lantern.set((clientX / innerWidth - 0.5) * 18, Math.max(0.5, 8 - (clientY / innerHeight) * 11), 0),
);
addEventListener('pointerdown', () => world.forEach((moth) => moth.send('clap')));

const view = new View(document.querySelector('canvas')!);
const status = document.querySelector('output')!;
const colors = { circling: new Color('#ffe2a0'), startled: new Color('#ff7a66'), other: new Color('#8291b8') };
let last = performance.now();
let circling = 0;

function addMoth(moth: Creature): void {
  const isCircling = moth.matches('circling');
  if (isCircling) circling++;
  view.addMoth(
    bodies.of(moth.id),
    isCircling ? colors.circling : moth.matches('startled') ? colors.startled : colors.other,
    last / 1000,
  );
}

requestAnimationFrame(function frame() {
  const now = performance.now();
  const seconds = Math.min((now - last) / 1000, 0.1);
  last = now;
  world.advance(seconds);
  bodies.move(seconds);
  circling = 0;
  world.forEach(addMoth);
  view.draw(bodies.lantern);
  status.value = `${circling} circling, ${startled} startled`;
  requestAnimationFrame(frame);
});
