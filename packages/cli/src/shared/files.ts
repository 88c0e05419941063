import { readFileSync } from 'node:fs';
import { decodeText } from '@ethogram/tools/authoring';
import { reasonOf, WrongCall } from './failure.ts';

/** The text of a file named on the command line, however it is encoded. */
export function readInput(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new WrongCall(`Cannot read ${file}: ${reasonOf(error)}`);
  }
}
