import { word } from '../../../src/library/define/word.ts';

/** A toy word, over the toy type. */
export const blend = word({
  name: 'blend',
  description: 'The color half way between two others.',
  args: ['a: color', 'b: color'],
  returns: 'color',
  run: (_sim, _self, a, b) => ({
    red: (a.red + b.red) / 2,
    green: (a.green + b.green) / 2,
    blue: (a.blue + b.blue) / 2,
  }),
});
