import { HeldText } from '../kit/held-text.ts';
import { Messages } from '../kit/messages.ts';
import { Selection } from '../selection/selection.ts';
import { Checker } from '../simulation/checker.ts';
import { Simulation } from '../simulation/simulation.ts';
import { WorkerLink, type LinkOptions } from '../simulation/worker-link.ts';
import { Disk } from '../workspace/disk.ts';
import { Workspace } from '../workspace/workspace.ts';

/** One open editor: its files, its world, and what is selected in them. Two sessions share nothing. */
export class Session {
  readonly messages = new Messages();
  readonly toast = this.messages.toast;
  readonly reportError = this.messages.reportError;
  readonly heldText = new HeldText();
  readonly workspace = new Workspace();
  readonly disk = new Disk(this.workspace, this.messages);
  readonly selection = new Selection(this.workspace);
  readonly worker: WorkerLink;
  /** Play, pause, step and the rest of what the worker can be asked. Every call gives a promise. */
  readonly controls: WorkerLink['controls'];
  readonly simulation: Simulation;
  readonly checker: Checker;

  constructor(link: LinkOptions) {
    this.worker = new WorkerLink(link);
    this.controls = this.worker.controls;
    this.simulation = new Simulation(this.worker, this.selection, this.messages);
    this.checker = new Checker(this.workspace, this.worker, this.messages);
  }
}
