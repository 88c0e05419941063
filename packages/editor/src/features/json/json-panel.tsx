import { CircleX, FolderTree, Maximize2, Minimize2, TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, IconButton } from '../../kit/button.tsx';
import { reveal } from '../../selection/selection-store.ts';
import { openTab, useLayout } from '../../shell/layout-store.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { fileAt, packId, useWorkspace } from '../../workspace/workspace-store.ts';
import './json.css';
import { useOpenFile } from './open-file.ts';
import { mountText } from './text-view.ts';

function Text({ pack, path }: FileRef) {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(parent.current!, { pack, path }), [pack, path]);
  return <div className="json-text" ref={parent} />;
}

/** The gravest problem of the file, so that nobody has to hover over a squiggle to read it. */
function Verdict({ pack, path }: FileRef) {
  const all = useWorkspace((workspace) => workspace.diagnostics);
  const own = all.filter((diagnostic) => diagnostic.file === path && fileAt(diagnostic)?.pack === pack);
  const first = own.find(({ severity }) => severity === 'error') ?? own[0];
  if (!first) return null;
  const grave = first.severity === 'error';
  const Icon = grave ? CircleX : TriangleAlert;
  return (
    <button className={`json-verdict tone-${grave ? 'danger' : 'warning'}`} onClick={() => reveal(first)}>
      <Icon size={14} aria-hidden />
      <span>
        Line {first.line}: {first.message} {own.length > 1 && `(and ${own.length - 1} more)`}
      </span>
    </button>
  );
}

export function JsonPanel() {
  const file = useOpenFile();
  const wide = useLayout(({ widened }) => widened === 'json');
  const pack = useWorkspace(({ packs }) => packs.find(({ key }) => key === file?.pack));
  if (!file || pack?.files[file.path] === undefined) {
    return (
      <div className="empty">
        <p>{file ? `${file.path} is no longer there.` : 'No file is open.'}</p>
        <Button icon={FolderTree} onClick={() => openTab('packs')}>
          Choose a file
        </Button>
      </div>
    );
  }
  return (
    <div className="json-panel">
      <div className="row json-header">
        <button className="link truncate" title="Show the packs" onClick={() => openTab('packs')}>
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
          onClick={() => useLayout.setState({ widened: wide ? undefined : 'json' })}
        />
      </div>
      <Text {...file} />
      <Verdict {...file} />
    </div>
  );
}
