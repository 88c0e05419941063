import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { IconButton } from '../../kit/button.tsx';
import { useSession, useWorkspace } from '../../session/context.ts';
import { newItems, packItems } from './commands.ts';
import { Menu } from './menu.tsx';
import { PackTree } from './pack-tree.tsx';
import { useTask } from './tasks.ts';
import './packs.css';

export function PacksPanel() {
  const session = useSession();
  const [search, setSearch] = useState('');

  const panel = useRef<HTMLDivElement>(null);
  const finding = useTask((state) => state.finding);
  const hasPacks = useWorkspace(({ packs }) => packs.length > 0);
  useEffect(() => {
    if (finding === 0) return;
    panel.current!.querySelector('input')!.select();
    useTask.of(session).setState({ finding: 0 });
  }, [session, finding]);
  return (
    <div className="packs-panel" ref={panel}>
      <div className="row">
        <input
          className="input spacer"
          type="search"
          aria-label="Search the packs"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            const first = (rows: string) => panel.current!.querySelector<HTMLElement>(rows);
            const row = first('.tree-file:not(.muted)') ?? first('.tree-file');
            row?.focus();
            if (event.key === 'Enter') row?.click();
          }}
        />
        <Menu items={[hasPacks ? newItems(session) : [], packItems(session)]}>
          <IconButton icon={Plus} label="New or open" />
        </Menu>
      </div>
      <div className="packs-scroll">
        <PackTree search={search} />
      </div>
    </div>
  );
}
