import { Type, type Static } from 'typebox';
import { params, settings, vars } from './fields.ts';
import { Look } from './look.ts';
import { header, object, opt, text } from './parts.ts';
import { TerritoryRules } from './territory.ts';

export const formerIds = opt(
  Type.Array(Type.String(), {
    description: 'Its earlier ids, so that old saves carry over.',
  }),
);

export const Species = object({
  ...header,
  name: opt(text('What label() and the editor call it. Default: its id.')),
  behavior: text('The id of its behavior.'),
  traits: opt(Type.Array(Type.String(), { description: 'Traits that all its creatures have.' })),
  tags: opt(
    Type.Array(Type.String(), {
      description: 'Labels for your game and hasTag(). The tag "playable" lets you play it in the editor.',
    }),
  ),
  ...settings,
  territory: opt(TerritoryRules),
  look: opt(Look),
  formerIds,
});
export type Species = Static<typeof Species>;

export const Trait = object({
  ...header,
  declares: opt(
    object(
      { params, vars },
      'New fields for creatures with this trait. Others read them by naming the trait under "of".',
    ),
  ),
  ...settings,
  formerIds,
});
export type Trait = Static<typeof Trait>;
