import { Type, type Static } from 'typebox';
import { flag, object, opt, point } from './parts.ts';

export const Plane = object({
  type: Type.Literal('plane'),
  size: point('Width and height.'),
  wrap: opt(flag('Opposite edges meet.')),
});
export type Plane = Static<typeof Plane>;
