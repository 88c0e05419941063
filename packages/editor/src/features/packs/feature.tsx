import { FolderTree } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';
import { openTab } from '../../session/layout.ts';
import type { Session } from '../../session/session.ts';
import { DropTarget } from './drop-target.tsx';
import { FirstSteps } from './first-steps.tsx';
import { PacksPanel } from './packs-panel.tsx';
import { useTask } from './tasks.ts';

const ROOMY_PX = 1600;

const TaskDialog = lazy(() => import('./task-dialog.tsx').then((module) => ({ default: module.TaskDialog })));

function Dialogs() {
  const task = useTask((state) => state.task);
  return task && <TaskDialog task={task} />;
}

/** Also when an earlier visit left packs added or switched off, which would otherwise be a puzzle. */
function openAtFirst(session: Session): void {
  const { packs } = session.workspace.getState();
  const isEmpty = packs.every(({ files }) => Object.keys(files).length < 2);
  if (isEmpty || packs.some(({ local, enabled }) => local || !enabled) || innerWidth >= ROOMY_PX)
    openTab(session, 'packs');
}

function find(session: Session): void {
  openTab(session, 'packs');
  useTask.of(session).setState(({ finding }) => ({ finding: finding + 1 }));
}

export const feature: Feature = {
  tabs: [{ id: 'packs', area: 'sidebar', order: 10, title: 'Packs', icon: FolderTree, Panel: PacksPanel }],
  roots: [
    { id: 'drop-target', View: DropTarget },
    { id: 'pack-dialogs', View: Dialogs },
  ],
  worldCards: [{ id: 'first-steps', View: FirstSteps }],
  shortcuts: [{ id: 'find-file', keys: 'mod+p', label: 'Find a file', whileTyping: true, run: find }],
  startup: [openAtFirst],
};
