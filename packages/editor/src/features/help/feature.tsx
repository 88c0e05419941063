import { Columns2, Keyboard, Moon, Rows2, Sun } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { describeKeys } from '../../kit/keys.ts';
import { toggleTheme, useTheme } from '../../kit/theme.ts';
import { useSession } from '../../session/context.ts';
import { contributions, type Feature } from '../../session/feature.ts';
import { useLayout } from '../../session/layout.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import './help.css';

const useHelp = sessionStore(() => ({ open: false }));
const showHelp = (session: Session) => useHelp.of(session).setState({ open: true });

const IN_THE_WORLD = [
  { keys: 'Arrows', label: 'Pan, finely with Shift; or walk, while playing a creature' },
  { keys: '+ − 0', label: 'Zoom in, zoom out, show everything' },
  { keys: 'Enter', label: 'Use the tool on the middle of the view' },
  { keys: 'Delete', label: 'Remove the selected creature' },
  { keys: 'Escape', label: 'Go back to selecting' },
];

const IN_THE_TEXT = [
  { keys: 'Ctrl+Space', label: 'Suggest what can be written here' },
  { keys: 'F1', label: 'Explain the name at the caret' },
  { keys: 'F12', label: 'Go to where it is declared' },
  { keys: 'F8', label: 'Go to the next problem' },
  { keys: 'mod+f', label: 'Find and replace' },
  { keys: 'mod+/', label: 'Turn lines into comments, or back' },
];

const ON_THE_CHART = [
  { keys: 'Arrows', label: 'Move between states and transitions' },
  { keys: 'Enter', label: 'Select' },
  { keys: 'F2', label: 'Rename the state, or edit the guard' },
  { keys: 'Shift+F10', label: 'Open the menu' },
];

const IN_THE_TREE = [
  { keys: 'F2', label: 'Rename' },
  { keys: 'mod+d', label: 'Duplicate' },
  { keys: 'Delete', label: 'Delete' },
  { keys: 'Space', label: 'Switch a pack on or off' },
  { keys: 'Shift+F10', label: 'Open the menu' },
];

function KeyList({ title, keys }: { title: string; keys: { keys: string; label: string }[] }) {
  return (
    <section>
      <h3 className="heading">{title}</h3>
      <dl className="key-list">
        {keys.map((key) => (
          <div key={key.keys}>
            <dt>{key.label}</dt>
            <dd>
              <kbd>{describeKeys(key.keys)}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Help() {
  const session = useSession();
  if (!useHelp().open) return null;
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={() => useHelp.of(session).setState({ open: false })}>
      <div className="key-lists" tabIndex={0} role="group" aria-label="Shortcuts">
        <KeyList title="Anywhere" keys={contributions(session, 'shortcuts')} />
        <KeyList title="While the world has the focus" keys={IN_THE_WORLD} />
        <KeyList title="On the chart" keys={ON_THE_CHART} />
        <KeyList title="In the JSON" keys={IN_THE_TEXT} />
        <KeyList title="In the tree of packs" keys={IN_THE_TREE} />
      </div>
    </Dialog>
  );
}

function Preferences() {
  const session = useSession();
  const dark = useTheme() === 'dark';
  const stacked = useLayout((layout) => layout.stacked);
  return (
    <div className="row" style={{ gap: 0 }}>
      <IconButton
        icon={stacked ? Columns2 : Rows2}
        label={stacked ? 'Put the world beside the workbench' : 'Put the world above the workbench'}
        onClick={() => useLayout.of(session).setState({ stacked: !stacked })}
      />
      <IconButton icon={dark ? Sun : Moon} label={dark ? 'Light theme' : 'Dark theme'} onClick={toggleTheme} />
      <IconButton icon={Keyboard} label="Keyboard shortcuts" hint="?" onClick={() => showHelp(session)} />
    </div>
  );
}

export const feature: Feature = {
  toolbar: [{ id: 'preferences', side: 'end', order: 90, View: Preferences }],
  roots: [{ id: 'help', View: Help }],
  shortcuts: [{ id: 'help', keys: '?', label: 'List the shortcuts', order: 90, run: showHelp }],
};
