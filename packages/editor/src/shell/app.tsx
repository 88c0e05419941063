import { Group, Panel, Separator } from 'react-resizable-panels';
import { Guarded } from '../kit/guarded.tsx';
import { HeldTextContext } from '../kit/held-text.ts';
import { MessagesContext, Toasts } from '../kit/toast.tsx';
import { SessionContext, useSession } from '../session/context.ts';
import { contributions, type Widget } from '../session/feature.ts';
import { useLayout } from '../session/layout.ts';
import type { Session } from '../session/session.ts';
import { WorldView } from '../world/world-view.tsx';
import { Drawer, DrawerButtons, TabArea, useArea } from './areas.tsx';
import logo from './logo.svg';
import './shell.css';

const show = ({ id, View }: Widget) => (
  <Guarded key={id}>
    <View />
  </Guarded>
);

function Toolbar() {
  const session = useSession();
  const items = (side: string) => contributions(session, 'toolbar').filter((item) => item.side === side);
  return (
    <header className="toolbar">
      <h1>
        <img src={logo} alt="" width={22} height={22} />
        Ethogram
      </h1>
      {items('start').map(show)}
      <span className="spacer" />
      {items('end').map(show)}
    </header>
  );
}

function Stage() {
  const center = useArea('center').open;
  const { stacked, widened } = useLayout();
  const wide = center && (center.wide || center.id === widened);
  return (
    <Group orientation={stacked ? 'vertical' : 'horizontal'}>
      {!wide && (
        <Panel id="world" minSize={160}>
          <Guarded>
            <WorldView />
          </Guarded>
        </Panel>
      )}
      {center && !wide && <Separator className="divider" aria-label="Resize the world" />}
      {center && (
        <Panel id="center" minSize={160}>
          <TabArea area="center" label="Workbench" />
        </Panel>
      )}
    </Group>
  );
}

function Middle() {
  const dock = useArea('dock').open;
  return (
    <div className="middle">
      <Group orientation="vertical">
        <Panel id="stage" minSize={160}>
          <Stage />
        </Panel>
        {dock && <Separator className="divider" aria-label="Resize the dock" />}
        {dock && (
          <Panel id="dock" defaultSize="34%" minSize={90}>
            <Drawer tab={dock} />
          </Panel>
        )}
      </Group>
      <DrawerButtons area="dock" />
    </div>
  );
}

function Editor() {
  const session = useSession();
  const sidebar = useArea('sidebar').open;
  return (
    <div className="app">
      <Toolbar />
      {contributions(session, 'roots').map(show)}
      <main>
        <DrawerButtons area="sidebar" />
        <Group>
          {sidebar && (
            <Panel id="sidebar" defaultSize={220} minSize={160} groupResizeBehavior="preserve-pixel-size">
              <Drawer tab={sidebar} />
            </Panel>
          )}
          {sidebar && <Separator className="divider" aria-label="Resize the sidebar" />}
          <Panel id="middle" minSize={320}>
            <Middle />
          </Panel>
          <Separator className="divider" aria-label="Resize the inspector" />
          <Panel id="inspector" defaultSize={296} minSize={240} groupResizeBehavior="preserve-pixel-size">
            <TabArea area="inspector" label="Inspector" />
          </Panel>
        </Group>
      </main>
      <Toasts />
    </div>
  );
}

export function App({ session }: { session: Session }) {
  return (
    <SessionContext value={session}>
      <MessagesContext value={session.messages}>
        <HeldTextContext value={session.heldText}>
          <Editor />
        </HeldTextContext>
      </MessagesContext>
    </SessionContext>
  );
}
