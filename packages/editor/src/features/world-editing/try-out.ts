import { checkPacks, ContentError, createWorld, type Content, type Diagnostic, type World } from '@ethogram/core';
import { applyChanges, type FileChange } from '@ethogram/tools/authoring';
import { checkScenarios } from '@ethogram/tools/balance';
import type { WorldHost } from '../../worker/host.ts';

export type Finding = Pick<Diagnostic, 'severity' | 'pack' | 'file' | 'message'>;

function findingsAtStart(content: Content, { id, seed }: World): readonly Finding[] {
  try {
    return createWorld(content, id, { seed }).warnings.map((warning) => ({ ...warning, severity: 'warning' }));
  } catch (error) {
    if (error instanceof ContentError) return error.diagnostics;
    throw error;
  }
}

const findingsOf = (content: Content, world: World): Finding[] => [
  ...content.warnings,
  ...checkScenarios(content),
  ...findingsAtStart(content, world),
];

const keyOf = ({ pack, file, message }: Finding) => JSON.stringify([pack, file, message]);

/** The errors and warnings that changes would add: in any file or scenario, or when the running world next starts. */
export function tryOut(host: WorldHost, changes: FileChange[]): Finding[] {
  const { content, diagnostics } = checkPacks(applyChanges(host.packs, changes), host.options);
  const found = content ? findingsOf(content, host.world!) : diagnostics;
  if (found.length === 0) return [];
  const known = new Set(findingsOf(host.content!, host.world!).map(keyOf));
  return found.filter((finding) => !known.has(keyOf(finding)));
}
