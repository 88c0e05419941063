import { lint } from '@ethogram/tools/packs';
import { expect } from 'vitest';
import { contentOf, critter, pack } from '../../../../test/support/harness.ts';

/** Every warning of loading and of lint that has the given code. */
export function warningsOf(code, ...packs) {
  const content = contentOf(packs);
  return [...content.warnings, ...lint(content)].filter((warning) => warning.code === code);
}

/** Gives the messages with that code for the files that `critter` makes. */
export const messagesOf =
  (code) =>
  (behavior, world = {}, files = {}) =>
    warningsOf(code, pack(critter(behavior, world, files))).map(({ message }) => message);

export const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

export const modOf = (files) => pack(files, 'mod', { requires: { test: '*' } });
