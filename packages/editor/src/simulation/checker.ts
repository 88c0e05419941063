import type { Messages } from '../kit/messages.ts';
import { packFiles } from '../workspace/packs.ts';
import type { Workspace, WorkspaceState } from '../workspace/workspace.ts';
import type { WorkerLink } from './worker-link.ts';

function differ(a: WorkspaceState, b: WorkspaceState): boolean {
  if (a.words !== b.words) return true;
  if (a.packs === b.packs) return false;
  const [these, those] = [packFiles(a.packs), packFiles(b.packs)];
  return these.length !== those.length || these.some((pack, i) => pack.files !== those[i]!.files);
}

/** Has the worker check each edit, which carries those that pass into the running world. */
export class Checker {
  private readonly workspace: Workspace;
  private readonly worker: WorkerLink;
  private readonly messages: Messages;
  private underway: Promise<void> | undefined;

  constructor(workspace: Workspace, worker: WorkerLink, messages: Messages) {
    this.workspace = workspace;
    this.worker = worker;
    this.messages = messages;
  }

  start(): void {
    this.underway = this.checkUntilCurrent();
    this.workspace.subscribe((now, before) => {
      if (this.underway || !differ(now, before)) return;
      this.underway = this.checkUntilCurrent();
      this.workspace.setState({ checking: true });
    });
  }

  /** Settles once the present texts have been checked and, if they passed, have reached the world. */
  whenChecked(): Promise<void> {
    return this.underway ?? Promise.resolve();
  }

  /** One check at a time. Edits made meanwhile are checked together afterward. */
  private async checkUntilCurrent(): Promise<void> {
    const { workspace, worker, messages } = this;
    let checked: WorkspaceState;
    do {
      checked = workspace.getState();
      try {
        const { passed, diagnostics, changes } = await worker.controls.check(packFiles(checked.packs), checked.words);
        workspace.setState({ diagnostics, ...(passed && { good: checked.packs }) });
        const more = changes.length > 1 ? ` (and ${changes.length - 1} more)` : '';
        if (changes[0]) messages.toast(changes[0].message + more);
      } catch (error) {
        messages.reportError(error);
      }
    } while (differ(checked, workspace.getState()));
    this.underway = undefined;
    workspace.setState({ checking: false });
  }
}
