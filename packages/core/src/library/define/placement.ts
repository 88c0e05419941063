import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { PlacementEntry } from '../../language/check/declared-space.ts';

/** For a space that has no territories. */
export function refuseTerritory(entry: PlacementEntry, reporter: Reporter): void {
  const territory = entry.get('territory');
  if (territory) reporter.error('wrong-space', 'A territory needs a space of tiles.', territory.keySpan);
}
