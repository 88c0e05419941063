import { ChevronDown, X } from 'lucide-react';
import { IconButton } from '../kit/button.tsx';
import { Guarded } from '../kit/guarded.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { useSession } from '../session/context.ts';
import { contributions, type Area, type Tab } from '../session/feature.ts';
import { closeArea, openTab, toggleTab, useLayout } from '../session/layout.ts';

const isAvailable = ({ useAvailable: ask }: Tab) => ask?.() ?? true;

/** The contributions never change, so their hooks are called in the same order each time. */
export function useArea(area: Area): { tabs: Tab[]; open: Tab | undefined } {
  const session = useSession();
  const tabs = contributions(session, 'tabs').filter((tab) => tab.area === area && isAvailable(tab));
  const id = useLayout((layout) => layout[area]);
  const alwaysOpen = area === 'center' || area === 'inspector';
  return { tabs, open: tabs.find((tab) => tab.id === id) ?? (alwaysOpen ? tabs[0] : undefined) };
}

function Title({ tab }: { tab: Tab }) {
  return (
    <>
      <tab.icon size={14} aria-hidden />
      <span className="tab-title">{tab.title}</span>
      {tab.Badge && <tab.Badge />}
    </>
  );
}

function Body({ tab }: { tab: Tab }) {
  return (
    <Guarded key={tab.id}>
      <tab.Panel />
    </Guarded>
  );
}

export function TabArea({ area, label }: { area: Area; label: string }) {
  const session = useSession();
  const { tabs, open } = useArea(area);
  if (!open) return null;
  const items = tabs.map((tab) => ({ id: tab.id, title: <Title tab={tab} /> }));
  return (
    <section className={`area area-${area}`} aria-label={label}>
      <Tabs label={label} tabs={items} value={open.id} onChange={(id) => openTab(session, id)}>
        <Body tab={open} />
      </Tabs>
    </section>
  );
}

/** The sidebar or the dock, while it is open. */
export function Drawer({ tab }: { tab: Tab }) {
  const session = useSession();
  return (
    <section className="area" aria-label={tab.title}>
      {tab.area === 'sidebar' && (
        <header className="drawer-header">
          <h2>{tab.title}</h2>
          <IconButton icon={X} label="Close sidebar" onClick={() => closeArea(session, tab.area)} />
        </header>
      )}
      <div className="tab-panel">
        <Body tab={tab} />
      </div>
    </section>
  );
}

/** The buttons that open the sidebar or the dock. */
export function DrawerButtons({ area }: { area: 'sidebar' | 'dock' }) {
  const session = useSession();
  const { tabs, open } = useArea(area);
  if (tabs.length === 0) return null;
  return (
    <nav className={`drawer-buttons drawer-buttons-${area}`} aria-label={area === 'dock' ? 'Dock' : 'Sidebar'}>
      {tabs.map((tab) => (
        <button key={tab.id} title={tab.title} aria-expanded={tab === open} onClick={() => toggleTab(session, tab.id)}>
          <Title tab={tab} />
        </button>
      ))}
      {area === 'dock' && open && (
        <IconButton icon={ChevronDown} label="Close dock" onClick={() => closeArea(session, area)} />
      )}
    </nav>
  );
}
