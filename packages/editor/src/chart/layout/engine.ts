import Elk, { type ELK } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { chooseLayout } from './choose-layout.ts';
import type { Size } from './geometry.ts';
import type { Outline } from './outline.ts';
import type { Layout } from './place.ts';
import type { Face, Measure } from './wrap-text.ts';

/** As in chart.css. */
const FACES: Record<Face, string> = { name: '600 12.5px', text: '400 11px', trigger: '600 11px' };

function measureIn(family: string): Measure {
  const context = document.createElement('canvas').getContext('2d')!;
  const known = new Map<string, number>();
  return (text, face) => {
    const key = `${face} ${text}`;
    if (!known.has(key)) {
      context.font = `${FACES[face]} ${family}`;
      known.set(key, context.measureText(text).width);
    }
    return known.get(key)!;
  };
}

function start(onBroken: () => void) {
  const worker = new Worker(workerUrl);
  // ELK's own promises never settle if its worker fails to load.
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      onBroken();
      worker.terminate();
      reject(new Error('The layout engine could not be loaded.'));
    }),
  );
  return { elk: new Elk({ workerFactory: () => worker, algorithms: ['layered'] }), broken };
}

export type LayOut = (outline: Outline, pane: Size, family: string, signal: AbortSignal) => Promise<Layout>;

/** Lays out in a worker, which is fetched and started on first use. */
export function createEngine(): LayOut {
  let running: { elk: ELK; broken: Promise<never> } | undefined;
  return (outline, pane, family, signal) => {
    running ??= start(() => (running = undefined));
    return Promise.race([chooseLayout(running.elk, outline, pane, measureIn(family), signal), running.broken]);
  };
}
