import type { Data } from '@ethogram/core';
import type { ParamPlace } from '@ethogram/core/view';
import { writeParam } from '../../workspace/set-param.ts';
import { transact } from '../../workspace/transactions.ts';
import { textOf, useWorkspace } from '../../workspace/workspace-store.ts';

/** Writes each value where a slider would, which may be in a mod, as one step of undo. It writes all or none. */
export function applyTuning(settings: readonly { place: ParamPlace; value: Data }[]): void {
  const { packs: before, past, future } = useWorkspace.getState();
  let after = before;
  try {
    for (const { place, value } of settings) writeParam(place, value);
  } finally {
    after = useWorkspace.getState().packs;
    const packs = after.map((pack) => ({ ...pack, files: (before.find(({ key }) => key === pack.key) ?? pack).files }));
    useWorkspace.setState({ packs, past, future });
  }
  const files = after.flatMap(({ key, files: own }) =>
    Object.entries(own).map(([path, text]) => ({ pack: key, path, text })),
  );
  transact(
    'Apply tuning',
    files.filter((file) => file.text !== textOf(file)),
  );
}
