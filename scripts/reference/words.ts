import { subjectsOf, type Subject } from '../../packages/core/src/library/define/library.ts';
import { standardLibrary } from '../../packages/core/src/library/standard.ts';
import { laidOut, tableText } from '../marked-tables.ts';
import { code, descriptionOf } from './descriptions.ts';

const INTRODUCTION = `# Words

<!-- Written by \`npm run docs\` from the definitions in packages/core/src/library. Edit those, not this page. -->

A word is a function that an [expression](language.md) can call, such as \`any\`, \`chance\` and \`emit\` here:

\`\`\`json
{ "guard": "any(wolves) && chance(0.5)", "actions": "emit('alarm')" }
\`\`\`

An argument is a number unless the table gives its type, and one with a \`?\` is optional. A \`place\` is a creature, a vector or a
tile. A \`set\` is a group of creatures, such as a sense finds. "This creature" is the one whose behavior is running.

A word with the effect _action_ may stand only in actions. One with _chance_ may also stand in guards, but not in formulas,
senses or \`always\` guards. The words under Plane and Tiles need that [space](format.md#spaces). A game can
[add its own words](own-words.md).`;

function row(word: Subject['words'][number]): string[] {
  const args = [
    ...word.args.map((arg) => arg.replace(/: number$/, '')),
    ...('folds' in word && word.folds ? ['…'] : []),
  ].join(', ');
  const gives = word.returns === 'void' ? '' : word.returns;
  return [
    code(`${word.name}(${args})`),
    gives,
    word.effect ?? '',
    descriptionOf(`The word "${word.name}"`, word.description),
  ];
}

function section({ title, words }: Subject): string {
  return `## ${title}\n\n${tableText({ head: ['Word', 'Gives', 'Effect', 'Meaning'], rows: words.map(row) })}`;
}

/** The text of docs/words.md. */
export const wordReference = (): Promise<string> =>
  laidOut([INTRODUCTION, ...subjectsOf(standardLibrary).map(section)].join('\n\n'));
