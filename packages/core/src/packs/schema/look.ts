import { Type, type Static } from 'typebox';
import { flag, object, oneOrMany, opt, table, text } from './parts.ts';

const color = (about: string) => text(`A CSS color ${about}`);
const field = (about: string) => text(`A field or formula ${about}`);
const badges = (where: string) =>
  opt(Type.Array(Type.String(), { description: `Fields to show ${where}, unless they are 0, false or empty.` }));

const figure = {
  shape: opt(
    Type.Enum(['ball', 'blob', 'fish', 'tentacled', 'beast', 'bird', 'person', 'bones', 'ring', 'square'], {
      description: 'The outline to draw. Default: "ball".',
    }),
  ),
  color: opt(color("for its body. Default: picked from the species' id.")),
  glow: opt(flag('Makes it shine and give off sparks.')),
  hidden: opt(flag('Keeps it from being drawn.')),
};

/** How the editor draws a species. It never affects a run. */
export const Look = object(
  {
    ...figure,
    size: opt(
      Type.Union([Type.Number({ exclusiveMinimum: 0 }), Type.String()], {
        description:
          "Its length in the world's units, or a field that holds that. Default: a fiftieth of a plane's shorter side, or else 0.7.",
      }),
    ),
    scale: opt(field('that multiplies the size.')),
    facing: opt(field('with the direction to face. Default: its heading, or else its last move.')),
    bars: opt(
      table(
        color('for the bar.'),
        'A color for each field to draw as a bar, from its "min" to its "max", or else from 0 to 1.',
      ),
    ),
    badges: badges('under it'),
    showState: opt(flag('Writes its state under it. Inside a part, that is the outermost state that "uses" one.')),
    states: opt(
      table(object(figure), 'Another "shape", "color", "glow" or "hidden" for a state, given by path, name or tag.'),
    ),
    list: opt(text("The heading of a list over the world, which shows each creature's bars and badges.")),
  },
  'How the editor draws it.',
);
export type Look = Static<typeof Look>;

/** How the editor draws a world. It never affects a run. */
export const WorldLook = object(
  {
    ground: opt(
      oneOrMany(
        Type.String(),
        "A CSS color, or several for a gradient from top to bottom. Tiles take their terrain's color.",
      ),
    ),
    obstacles: opt(color('for the obstacles.')),
    tint: opt(
      table(
        color('to lay over a tile.'),
        'A color for each tile value. It covers a tile more as the value nears its "max", or else 1.',
      ),
    ),
    darkness: opt(field('that dims the ground: a boolean, or a number from 0 to 1.')),
    badges: badges('beside the clock'),
    focus: opt(text('The species or named creature to select first.')),
    pace: opt(
      Type.Number({
        exclusiveMinimum: 0,
        description:
          'The editor\'s steps per second at normal speed. Default: real time, or 10 if a step is over "250ms".',
      }),
    ),
  },
  'How the editor draws it.',
);
export type WorldLook = Static<typeof WorldLook>;
