import { Type, type Static } from 'typebox';
import { $schema, description, object, oneOrMany, opt, table, text } from './parts.ts';

export const Manifest = object({
  $schema,
  format: Type.Literal(1, { description: 'The version of the file format.' }),
  id: text("The pack's name, which goes in front of its definitions' ids."),
  version: text('The pack\'s version, as three numbers such as "1.0.0".'),
  name: opt(text('A title for people to read.')),
  description,
  authors: opt(oneOrMany(Type.String(), 'Who made the pack.')),
  license: opt(text('Its license, such as "MIT".')),
  requires: opt(
    table(
      Type.String(),
      'The packs that it builds on, with ranges of versions, as in { "wildlife": "^1.0.0" }. "*" takes any version.',
    ),
  ),
});
export type Manifest = Static<typeof Manifest>;
