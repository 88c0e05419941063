import { CircleX, FolderTree, Maximize2, Minimize2, TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, IconButton } from '../../kit/button.tsx';
import { useSession, useWorkspace } from '../../session/context.ts';
import { openTab, useLayout } from '../../session/layout.ts';
import { useOpenFile } from '../../session/use-open-file.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { packId } from '../../workspace/packs.ts';
import { mountText } from './text-view.ts';
import './json.css';

function Text({ pack, path }: FileRef) {
  const session = useSession();
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(session, parent.current!, { pack, path }), [session, pack, path]);
  return <div className="json-text" ref={parent} />;
}

/** The gravest problem of the file, so that nobody has to hover over a squiggle to read it. */
function Verdict({ pack, path }: FileRef) {
  const session = useSession();
  const all = useWorkspace((workspace) => workspace.diagnostics);
  const own = all.filter(
    (diagnostic) => diagnostic.file === path && session.workspace.fileAt(diagnostic)?.pack === pack,
  );
  const first = own.find(({ severity }) => severity === 'error') ?? own[0];
  if (!first) return null;
  const grave = first.severity === 'error';
  const Icon = grave ? CircleX : TriangleAlert;
  return (
    <button
      className={`json-verdict tone-${grave ? 'danger' : 'warning'}`}
      onClick={() => session.selection.reveal(first)}
    >
      <Icon size={14} aria-hidden />
      <span>
        Line {first.line}: {first.message} {own.length > 1 && `(and ${own.length - 1} more)`}
      </span>
    </button>
  );
}

export function JsonPanel() {
  const session = useSession();
  const file = useOpenFile();
  const wide = useLayout(({ widened }) => widened === 'json');
  const pack = useWorkspace(({ packs }) => packs.find(({ key }) => key === file?.pack));
  if (!file || pack?.files[file.path] === undefined) {
    return (
      <div className="empty">
        <p>{file ? `${file.path} is no longer there.` : 'No file is open.'}</p>
        <Button icon={FolderTree} onClick={() => openTab(session, 'packs')}>
          Choose a file
        </Button>
      </div>
    );
  }
  return (
    <div className="json-panel">
      <div className="row json-header">
        <button className="link truncate" title="Show the packs" onClick={() => openTab(session, 'packs')}>
          <span className="muted">{packId(pack)} / </span>
          {file.path}
        </button>
        {pack.files[file.path] !== pack.saved[file.path]?.text && <span className="chip tone-accent">unsaved</span>}
        {!pack.enabled && <span className="chip">switched off</span>}
        <span className="spacer" />
        <IconButton
          icon={wide ? Minimize2 : Maximize2}
          label="Widen the text"
          aria-pressed={wide}
          onClick={() => useLayout.of(session).setState({ widened: wide ? undefined : 'json' })}
        />
      </div>
      <Text {...file} />
      <Verdict {...file} />
    </div>
  );
}
