import { Type, type Static } from 'typebox';
import { description, object, oneOrMany, opt, table, text } from './parts.ts';

export const Manifest = object({
  $schema: opt(Type.String()),
  format: Type.Literal(1, { description: 'Version of the file format.' }),
  id: text('Name of the pack, and the prefix of its ids.'),
  version: text('A semantic version, such as "1.0.0".'),
  name: opt(text('A title for people.')),
  description,
  authors: opt(oneOrMany(Type.String(), 'Who made it.')),
  license: opt(text('The terms it is shared under, such as "MIT".')),
  requires: opt(
    table(Type.String(), 'Packs that it builds on, each with a range of versions such as "^1.0.0" or "*".'),
  ),
});
export type Manifest = Static<typeof Manifest>;
