import { defineWord, type WordContext } from 'ethogram';
import type { Bodies } from './bodies.ts';

type Context = WordContext<Bodies>;

/** All that the pack can sense and do in this game. */
export const words = [
  defineWord({
    name: 'brightness',
    description: 'How bright the lantern is here, from 0 to 1.',
    returns: 'number',
    run: ({ game, self }: Context) => 1 / (1 + game.of(self).position.distanceToSquared(game.lantern) / 6),
  }),
  defineWord({
    name: 'flutter',
    description: 'Beats the wings: they hold it up, and push it any way.',
    args: ['strength: number'],
    run(context: Context, strength) {
      const thrust = context.game.beat(context.self);
      for (const axis of ['x', 'y', 'z'] as const) thrust[axis] += (context.random() - 0.5) * 4 * strength;
    },
  }),
  defineWord({
    name: 'flyToLight',
    description: 'Adds a push toward the lantern, or away from it if the strength is below 0.',
    args: ['strength: number'],
    run({ game, self }: Context, strength) {
      const { position, thrust } = game.of(self);
      const scale = strength / (position.distanceTo(game.lantern) || 1);
      thrust.addScaledVector(game.lantern, scale).addScaledVector(position, -scale);
    },
  }),
];
