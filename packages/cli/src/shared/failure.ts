import { ContentError } from '@ethogram/core';
import { CommanderError } from 'commander';
import { formatDiagnostics } from './diagnostics.ts';
import { note, printJson } from './terminal.ts';

export const EXIT = { fine: 0, errors: 1, wrongCall: 2, interrupted: 130 } as const;

/** Ends the command with a sentence and no stack trace. */
export class Failure extends Error {
  readonly status: number = EXIT.errors;
}

export class WrongCall extends Failure {
  override readonly status = EXIT.wrongCall;
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  ELOOP: 'its links lead in a circle',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
};

/** Why something failed, in words that can follow a colon. */
export function reasonOf(error: unknown): string {
  if (error instanceof ContentError) return error.diagnostics.map(({ message }) => message).join(' ');
  if (!(error instanceof Error)) return String(error);
  const reason = SYSTEM_REASONS[(error as NodeJS.ErrnoException).code ?? ''];
  return reason ? `${reason}.` : error.message;
}

/** Runs something that fails only if the value of `option` is wrong. */
export function blaming<T>(option: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw new WrongCall(`${option}: ${reasonOf(error)}`);
  }
}

/** Prints an error and gives the exit status. With `json`, standard output gets it too. */
export function reportFailure(error: unknown, json: boolean): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.fine;
    if (json) printJson({ error: error.message.replace(/^error: /, '') });
    return EXIT.wrongCall;
  }
  if (error instanceof ContentError) {
    if (json) printJson({ diagnostics: error.diagnostics });
    else note(formatDiagnostics(error.diagnostics));
    return EXIT.errors;
  }
  if (json) printJson({ error: reasonOf(error) });
  note(`error: ${error instanceof Error && !(error instanceof Failure) ? error.stack : reasonOf(error)}`);
  return error instanceof Failure ? error.status : EXIT.errors;
}
