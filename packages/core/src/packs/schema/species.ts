import { Type, type Static } from 'typebox';
import { params, settings, vars } from './fields.ts';
import { Look } from './look.ts';
import { header, object, opt, text } from './parts.ts';
import { TerritoryRules } from './territory.ts';

export const formerIds = opt(
  Type.Array(Type.String(), { description: 'Ids it had before, so that saves carry over.' }),
);

export const Species = object({
  ...header,
  name: opt(text('What label() and the editor call it. Default: its id.')),
  behavior: text('Id of its behavior.'),
  traits: opt(Type.Array(Type.String(), { description: 'Traits that every creature of it has.' })),
  tags: opt(
    Type.Array(Type.String(), { description: 'Labels for games and hasTag(). The editor lets you play a "playable".' }),
  ),
  ...settings,
  territory: opt(TerritoryRules),
  look: opt(Look),
  formerIds,
});
export type Species = Static<typeof Species>;

export const Trait = object({
  ...header,
  declares: opt(object({ params, vars }, 'Fields that every creature with this trait has, and that others may read.')),
  ...settings,
  formerIds,
});
export type Trait = Static<typeof Trait>;
