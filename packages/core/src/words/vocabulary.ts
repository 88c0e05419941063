import { creatureWords } from './creatures.ts';
import { creatureForms, setForms, type Form } from './forms.ts';
import { chanceWords, mathWords } from './math.ts';
import { placeWords } from './places.ts';
import { planeWords } from './plane.ts';
import { tileWords } from './tiles.ts';
import type { Word } from './word.ts';

export interface Subject {
  readonly title: string;
  readonly words: readonly (Word | Form)[];
}

/** The built-in words, as the reference page lists them. */
export const subjects: readonly Subject[] = [
  { title: 'Math', words: mathWords },
  { title: 'Chance', words: chanceWords },
  { title: 'Sets', words: setForms },
  { title: 'Creatures', words: [...creatureForms, ...creatureWords] },
  { title: 'Any space', words: placeWords },
  { title: 'Plane', words: planeWords },
  { title: 'Tiles', words: tileWords },
];

/** Every word that content may call, by name. */
export type Vocabulary = ReadonlyMap<string, readonly (Word | Form)[]>;

/** A game's words hide built-in ones of the same name, so a word added to core later breaks no game. */
export function vocabularyWith(gameWords: readonly Word[]): Vocabulary {
  const hidden = new Set(gameWords.map(({ name }) => name));
  const vocabulary = new Map<string, (Word | Form)[]>();
  for (const entry of [
    ...subjects.flatMap(({ words }) => words.filter(({ name }) => !hidden.has(name))),
    ...gameWords,
  ]) {
    vocabulary.set(entry.name, [...(vocabulary.get(entry.name) ?? []), entry]);
  }
  return vocabulary;
}
