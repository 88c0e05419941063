import { kindOfPath } from '@ethogram/tools/authoring';
import { useLayout } from '../../shell/layout-store.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import { fileAt } from '../../workspace/workspace-store.ts';
import { pickSpecies } from '../inspector/picker.tsx';
import { showFile } from '../json/open-file.ts';
import { exportZip, switchPack } from './add-pack.ts';
import type { MenuItem } from './menu.tsx';
import { chooseFiles } from './open-files.ts';
import type { Row } from './rows.ts';
import { begin } from './tasks.ts';

const KINDS = ['species', 'behavior', 'trait', 'world'] as const;

export const newItems = (pack?: string): MenuItem[] =>
  KINDS.map((kind) => ({ label: `New ${kind}…`, run: () => begin({ is: 'new', kind, pack }) }));

export const packItems: MenuItem[] = [
  { label: 'New pack…', run: () => begin({ is: 'new-pack' }) },
  { label: 'Open a zip…', run: () => chooseFiles('zip') },
  { label: 'Open a folder…', run: () => chooseFiles('folder') },
];

/** A behavior stays on the chart if that is showing; anything else opens as text. A species is also selected. */
export function openRow({ pack, path, foundAt }: Row, searched: string): void {
  const file = { pack: pack.key, path };
  const { content } = useSimulation.getState();
  const isHere = ({ at }: { at: { pack: string; file: string } }) => at.file === path && fileAt(at)?.pack === pack.key;
  const species = content?.species.find(isHere);
  if (species) pickSpecies(species.id);
  const onChart = (useLayout.getState().center ?? 'chart') === 'chart' && content?.behaviors.some(isHere);
  showFile(file, foundAt === undefined ? { open: !onChart } : { offset: foundAt, length: searched.trim().length });
}

/** What can be done to a row. Their keys work on the row without its menu. */
export function itemsOf({ is, pack, path }: Row): MenuItem[][] {
  const file = { pack: pack.key, path };
  const kind = kindOfPath(is === 'file' ? path : `${path}any.json`);
  if (is === 'pack') {
    return [
      newItems(pack.key),
      [
        { label: pack.enabled ? 'Switch off' : 'Switch on', keys: 'space', run: () => switchPack(pack, !pack.enabled) },
        { label: 'Export a zip', run: () => exportZip(pack) },
        ...(pack.local ? [{ label: 'Close…', keys: 'delete', run: () => begin({ is: 'close', pack: pack.key }) }] : []),
      ],
    ];
  }
  if (is !== 'file') return [newItems(pack.key).filter((_, i) => KINDS[i] === kind)];
  const changes: MenuItem[] = [
    { label: 'Rename…', keys: 'f2', run: () => begin({ is: 'rename', file }) },
    { label: 'Duplicate…', keys: 'mod+d', run: () => begin({ is: 'duplicate', file }) },
    { label: 'Delete…', keys: 'delete', run: () => begin({ is: 'delete', file }) },
  ];
  return [[{ label: 'Open as JSON', run: () => showFile(file) }], path.includes('/') ? changes : []];
}
