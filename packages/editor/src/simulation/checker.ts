import type { Messages } from '../kit/messages.ts';
import { withTexts } from '../workspace/history.ts';
import { packFiles } from '../workspace/packs.ts';
import { differ, isDiagnosed, type Workspace, type WorkspaceState } from '../workspace/workspace.ts';
import type { WorkerLink } from './worker-link.ts';

const PAUSE_IN_TYPING_MS = 300;

/** Has the worker check each edit, which carries those that pass into the running world. */
export class Checker {
  private readonly workspace: Workspace;
  private readonly worker: WorkerLink;
  private readonly messages: Messages;
  private underway: Promise<void> | undefined;
  private pause: Promise<void> | undefined;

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

  /**
   * To be called before each keystroke's edit, which then waits for a pause. A load would hold up completion in the same worker,
   * and the world would run on half a number.
   */
  expectMoreTyping(): void {
    this.pause = new Promise((resolve) => setTimeout(resolve, PAUSE_IN_TYPING_MS));
  }

  /** Settles once the present texts have been checked, and what passed of them has reached the world. */
  whenChecked(): Promise<void> {
    return this.underway ?? Promise.resolve();
  }

  /** One check at a time. Edits made meanwhile are checked together afterward. */
  private async checkUntilCurrent(): Promise<void> {
    const { workspace } = this;
    let checked: WorkspaceState;
    do {
      if (this.pause) await this.typingPauses();
      checked = workspace.getState();
      await this.check(checked).catch(this.messages.reportError);
    } while (differ(checked, workspace.getState()));
    this.underway = undefined;
    workspace.setState({ checking: false });
  }

  private async typingPauses(): Promise<void> {
    for (let waited; waited !== this.pause;) await (waited = this.pause);
    this.pause = undefined;
  }

  private async check(checked: WorkspaceState): Promise<void> {
    const { packs, words, limits, good } = checked;
    const { controls } = this.worker;
    const { passed, diagnostics, ...whole } = await controls.check(packFiles(packs), words, limits);
    const taken = passed ? { ...whole, standIns: [] } : await controls.salvage({ packs, diagnostics, good });
    const { standIns, changes = [] } = taken ?? {};
    const running = standIns && { standIns, good: passed ? packs : withTexts(packs, standIns) };
    // The diagnosing worker may have answered already, for these texts or for later ones.
    const isNews = (now: WorkspaceState) => !differ(checked, now) && !isDiagnosed(now);
    this.workspace.setState((now) => ({ ...(isNews(now) && { diagnostics, diagnosed: undefined }), ...running }));
    const more = changes.length > 1 ? ` (and ${changes.length - 1} more)` : '';
    if (changes[0]) this.messages.toast(changes[0].message + more);
  }
}
