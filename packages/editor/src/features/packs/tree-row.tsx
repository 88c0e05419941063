import { kindOfPath } from '@ethogram/tools/authoring';
import {
  ChevronDown,
  ChevronRight,
  Ellipsis,
  FileBraces,
  FlaskConical,
  Globe,
  PawPrint,
  Tag,
  ToggleLeft,
  ToggleRight,
  Workflow,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ComponentProps, type MouseEvent } from 'react';
import { useSession } from '../../session/context.ts';
import { switchPack } from '../../workspace/add-pack.ts';
import type { Row } from './rows.ts';

const ICONS = { species: PawPrint, behavior: Workflow, trait: Tag, world: Globe, scenario: FlaskConical };

/** Hundreds of rows are drawn again at each keystroke, and their icons would be most of that work. */
const RowIcon = memo(({ Icon, size }: { Icon: LucideIcon; size: number }) => <Icon size={size} aria-hidden />);

interface TreeRowProps extends ComponentProps<'div'> {
  row: Row;
  unsaved: boolean;
  problem: 'error' | 'warning' | undefined;
  onMenu?: (x: number, y: number) => void;
}

/** Its small buttons are for the pointer. The keyboard has the same commands through the row. */
export function TreeRow({ row, unsaved, problem, onMenu, ...rest }: TreeRowProps) {
  const session = useSession();
  const { is, pack, path, label, level, open, foundAt } = row;
  const kind = is === 'file' ? kindOfPath(path) : undefined;
  const Icon = is === 'file' ? (kind ? ICONS[kind] : FileBraces) : open ? ChevronDown : ChevronRight;
  const Switch = pack.enabled ? ToggleRight : ToggleLeft;
  const showMenu = (event: MouseEvent) => {
    event.preventDefault();
    event.stopPropagation();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    onMenu?.(event.clientX || left, bottom);
  };
  const notes = [
    kind,
    is === 'pack' && 'pack',
    unsaved && 'unsaved',
    problem && `has ${problem}s`,
    is === 'pack' && !pack.enabled && 'switched off',
  ];
  return (
    <div
      role="treeitem"
      className={`tree-row tree-${is} ${problem ? `tree-${problem}` : ''} ${!pack.enabled || foundAt !== undefined ? 'muted' : ''}`}
      style={{ paddingLeft: 4 + (level - 1) * 10 }}
      aria-level={level}
      aria-expanded={open}
      aria-label={[label, ...notes].filter(Boolean).join(', ')}
      title={is === 'pack' ? (pack.error ?? pack.name) : path}
      onContextMenu={showMenu}
      {...rest}
    >
      {is !== 'more' && <RowIcon Icon={Icon} size={14} />}
      <span className="spacer truncate">{label}</span>
      {foundAt !== undefined && <span className="tree-note">in text</span>}
      {is === 'pack' && !pack.writable && <span className="tree-note">{pack.local ? 'in browser' : 'read-only'}</span>}
      {unsaved && <span className="tree-unsaved" title="Unsaved" />}
      {onMenu && (
        <span className="tree-button tree-menu" title="More" onClick={showMenu}>
          <RowIcon Icon={Ellipsis} size={15} />
        </span>
      )}
      {is === 'pack' && (
        <span
          className="tree-button"
          title={pack.enabled ? 'Switch off' : 'Switch on'}
          onClick={(event) => {
            event.stopPropagation();
            switchPack(session.workspace, pack, !pack.enabled);
          }}
        >
          <Switch size={20} color={pack.enabled ? 'var(--accent)' : undefined} aria-hidden />
        </span>
      )}
    </div>
  );
}
