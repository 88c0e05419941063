import { useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { keysOf } from '../../kit/keys.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { useOpenFile } from '../../session/use-open-file.ts';
import { dirtyFiles, packId } from '../../workspace/packs.ts';
import { itemsOf, openRow } from './commands.ts';
import { Menu } from './menu.tsx';
import { rowsOf, type Row } from './rows.ts';
import { TreeRow } from './tree-row.tsx';

const MOST_MARKED = 200;

/** Outside the component, so that shutting the sidebar forgets nothing. */
const useFolds = sessionStore<{ toggled: ReadonlySet<string> }>(() => ({ toggled: new Set() }));

function toggle(session: Session, { id }: Row): void {
  const toggled = new Set(useFolds.of(session).getState().toggled);
  if (!toggled.delete(id)) toggled.add(id);
  useFolds.of(session).setState({ toggled });
}

export function PackTree({ search }: { search: string }) {
  const session = useSession();
  const packs = useWorkspace((workspace) => workspace.packs);
  const diagnostics = useWorkspace((workspace) => workspace.diagnostics);
  const { toggled } = useFolds();
  const opened = useOpenFile();
  const tree = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const [menu, setMenu] = useState<{ row: Row; left: number; top: number }>();
  const rows = useMemo(
    () => packs.flatMap((pack) => rowsOf(pack, packId(pack), search, toggled)),
    [packs, search, toggled],
  );
  const unsaved = useMemo(() => dirtyFiles(packs), [packs]);
  const problems = useMemo(
    () =>
      diagnostics
        .slice(0, MOST_MARKED)
        .map((diagnostic) => ({ ...session.workspace.fileAt(diagnostic), severity: diagnostic.severity })),
    [session, diagnostics],
  );
  if (rows.length === 0) return search ? <p className="section muted">No file has that in its path or text.</p> : null;

  const isOpened = ({ pack, path }: Row) => pack.key === opened?.pack && path === opened.path;
  const current = rows.find(({ id }) => id === focused) ?? rows.find(isOpened) ?? rows[0]!;
  const focusOn = (index: number) => (tree.current?.children[index] as HTMLElement | undefined)?.focus();
  const activate = (row: Row) => (row.is === 'file' ? openRow(session, row, search) : toggle(session, row));

  function onKeyDown(event: KeyboardEvent, row: Row, index: number): void {
    const keys = keysOf(event.nativeEvent);
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    const showMenu = () => itemsOf(session, row).flat().length > 0 && setMenu({ row, left: left + 24, top: bottom });
    const moves: Record<string, () => unknown> = {
      arrowdown: () => focusOn(index + 1),
      arrowup: () => focusOn(index - 1),
      home: () => focusOn(0),
      end: () => focusOn(rows.length - 1),
      arrowright: () => (row.open === false ? toggle(session, row) : row.open && focusOn(index + 1)),
      arrowleft: () =>
        row.open ? toggle(session, row) : focusOn(rows.findLastIndex(({ level }, i) => i < index && level < row.level)),
      enter: () => activate(row),
      space: () => activate(row),
      'shift+f10': showMenu,
      contextmenu: showMenu,
    };
    const command = itemsOf(session, row)
      .flat()
      .find((item) => item.keys === keys);
    if (!command && !moves[keys]) return;
    event.preventDefault();
    if (command) command.run();
    else moves[keys]!();
  }

  return (
    <>
      <div ref={tree} role="tree" aria-label="Files">
        {rows.map((row, index) => {
          // A folder that is shut speaks for what is in it, and a pack always does.
          const holds = (file: { pack?: string; path?: string }) =>
            file.pack === row.pack.key &&
            (row.is === 'file'
              ? file.path === row.path
              : (row.is === 'pack' || row.open === false) && file.path!.startsWith(row.path));
          const severities = problems.filter(holds).map(({ severity }) => severity);
          return (
            <TreeRow
              key={row.id}
              row={row}
              unsaved={unsaved.some(holds)}
              problem={severities.includes('error') || row.pack.error ? 'error' : severities[0]}
              aria-selected={isOpened(row)}
              tabIndex={row === current ? 0 : -1}
              onFocus={() => setFocused(row.id)}
              onClick={() => activate(row)}
              onKeyDown={(event) => onKeyDown(event, row, index)}
              onMenu={itemsOf(session, row).flat().length > 0 ? (left, top) => setMenu({ row, left, top }) : undefined}
            />
          );
        })}
      </div>
      {menu && (
        <Menu
          key={menu.row.id}
          items={itemsOf(session, menu.row)}
          onClose={() => {
            setMenu((shown) => (shown === menu ? undefined : shown));
            if (document.activeElement === document.body) focusOn(rows.findIndex(({ id }) => id === menu.row.id));
          }}
        >
          <span
            role="button"
            aria-label={menu.row.label}
            className="tree-anchor"
            style={{ left: menu.left, top: menu.top }}
          />
        </Menu>
      )}
    </>
  );
}
