import { Type, type Static } from 'typebox';
import { flag, object, oneOrMany, opt, table, text } from './parts.ts';

const color = (about: string) => text(`${about} A CSS color.`);
const field = (about: string) => text(`${about} The name of a parameter, a variable or a formula.`);
const badges = opt(
  Type.Array(Type.String(), { description: 'Fields to write out, unless they are 0, false or empty.' }),
);

const figure = {
  shape: opt(
    Type.Enum(['ball', 'blob', 'fish', 'tentacled', 'beast', 'bird', 'person', 'bones', 'ring', 'square'], {
      description: 'The outline to draw. Default "ball".',
    }),
  ),
  color: opt(color('Default: one picked from its id.')),
  glow: opt(flag('It shines and sheds motes.')),
  hidden: opt(flag('It is not drawn.')),
};

/** How the editor draws a species. It never affects a run. */
export const Look = object(
  {
    ...figure,
    size: opt(
      Type.Union([Type.Number({ exclusiveMinimum: 0 }), Type.String()], {
        description: 'Length in world units, or the field that holds it.',
      }),
    ),
    scale: opt(field('Multiplies the size.')),
    facing: opt(field('A vector that it faces along. Default: the way it last moved.')),
    bars: opt(
      table(color('The color of the bar.'), 'Fields to draw as bars, from their min (or 0) to their max (or 1).'),
    ),
    badges,
    showState: opt(flag('Write its state under it.')),
    states: opt(table(object(figure), 'Changes while a state, given by path, name or tag, is active.')),
    list: opt(text('The heading of a list beside the world, in which it has a row with its bars and badges.')),
  },
  'How the editor draws it.',
);
export type Look = Static<typeof Look>;

/** How the editor draws a world. It never affects a run. */
export const WorldLook = object(
  {
    ground: opt(oneOrMany(Type.String(), 'A CSS color, or several for a gradient from top to bottom.')),
    obstacles: opt(color('The color of obstacles.')),
    tint: opt(table(color('Laid over a tile as its value nears its max (or 1).'), 'Colors by tile value.')),
    darkness: opt(field('A boolean, or a number from 0 to 1, that dims the world.')),
    badges,
    focus: opt(text('The species, or the name of the creature, to select first.')),
    pace: opt(Type.Number({ exclusiveMinimum: 0, description: 'Steps a second at normal speed.' })),
  },
  'How the editor draws it.',
);
export type WorldLook = Static<typeof WorldLook>;
