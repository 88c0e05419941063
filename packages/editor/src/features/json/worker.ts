import { completionsAt, helpAt, lint, type OpenFile } from '@ethogram/tools/authoring';
import { checkScenarios } from '@ethogram/tools/balance';
import type { Session } from '../../worker/session.ts';

export function service(session: Session) {
  return {
    complete: (file: OpenFile, offset: number) => completionsAt(file, offset, session.content),
    help: (file: OpenFile, offset: number) => helpAt(file, offset, session.content),
    /** A broken scenario does not keep the content from running, so here it is only a warning. */
    lint: () =>
      session.content
        ? [
            ...lint(session.content),
            ...checkScenarios(session.content).map((found) => ({ ...found, severity: 'warning' as const })),
          ]
        : [],
  };
}
