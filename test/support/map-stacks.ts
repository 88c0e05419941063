// Vitest's stack traces know only the source maps of the files that it transforms. This adds those of source-hooks.js.
import { findSourceMap } from 'node:module';
import { fileURLToPath } from 'node:url';

function placeInSource(place: string, url: string, line: string, column: string): string {
  const entry = findSourceMap(url)?.findEntry(Number(line) - 1, Number(column) - 1);
  if (!entry || !('originalLine' in entry)) return place;
  return `${fileURLToPath(url)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

const prepare = Error.prepareStackTrace;
// This file runs again before each test file.
if (prepare.name !== 'withSourceLines') {
  Error.prepareStackTrace = function withSourceLines(error, stack) {
    return prepare(error, stack).replace(/(file:\S+\.ts):(\d+):(\d+)/g, placeInSource);
  };
}
