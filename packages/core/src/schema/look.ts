import { Type, type Static } from 'typebox';
import { object, opt, text } from './parts.ts';

/** How the editor draws a species. */
export const Look = object({
  shape: opt(text('The outline to draw.')),
  color: opt(text('A CSS color.')),
  size: opt(
    Type.Union([Type.Number(), Type.String()], { description: 'Width in world units, or the field that holds it.' }),
  ),
});
export type Look = Static<typeof Look>;

/** How the editor draws a world. */
export const WorldLook = object({ background: opt(text('A CSS color.')) });
export type WorldLook = Static<typeof WorldLook>;
