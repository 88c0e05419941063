import { format } from 'prettier';
import { subjects, type Subject } from '../packages/core/src/words/vocabulary.ts';

const INTRODUCTION = `# Words

<!-- Written by \`npm run docs\` from the declarations in packages/core/src/words. Edit those, not this page. -->

Everything that an [expression](language.md) can call. An argument with \`?\` may be left out. A \`place\` is a creature, a
vector or a tile. Words under Plane and Tiles need a world with that space.

| Effect | Where the word may stand |
| --- | --- |
| none | Anywhere |
| chance | In actions and guards, but not in formulas, senses or \`always\` guards |
| action | Only in actions |`;

const cell = (text: string) => text.replaceAll('|', '\\|');

function row(word: Subject['words'][number]): string {
  const args = [...word.args, ...('folds' in word && word.folds ? ['…'] : [])].join(', ');
  const gives = word.returns === 'void' ? '' : word.returns;
  return `| \`${word.name}(${cell(args)})\` | ${gives} | ${word.effect ?? ''} | ${cell(word.description)} |`;
}

/** The text of docs/words.md. */
export function wordReference(): Promise<string> {
  const sections = subjects.map(({ title, words }) =>
    [`## ${title}\n`, '| Word | Gives | Effect | Meaning |', '| --- | --- | --- | --- |', ...words.map(row)].join('\n'),
  );
  return format([INTRODUCTION, ...sections].join('\n\n'), { parser: 'markdown', printWidth: 120 });
}
