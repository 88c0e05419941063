import type { Data } from '@ethogram/core';
import { explain, type Explanation } from '@ethogram/tools/debug';
import type { WorldHost } from '../../worker/host.ts';
import { answerTo } from './answer.ts';
import type { News } from './news.ts';

export interface Action {
  creature: number;
  event: string;
  data: Record<string, Data>;
}

/** When an action is answered. */
type Answered = 'always' | 'if refused';

/** Sends the player's events, and says what came of each, unless the content says so itself. */
export class Actions {
  private readonly host: WorldHost;
  private waiting: { action: Action; answered: Answered; turn: Explanation }[] = [];

  constructor(host: WorldHost, news: News) {
    this.host = host;
    const spoke = new Set<number>();
    host.onEvent('emit', ({ creature, data }) => typeof data.text === 'string' && spoke.add(creature));
    host.on('world', () => (this.waiting = []));
    host.on('afterStep', ({ tick }) => {
      for (const { action, answered, turn } of this.waiting.splice(0)) {
        const { taken, text } = answerTo(action.event, turn);
        if (taken && (answered === 'if refused' || spoke.has(action.creature))) continue;
        news.add({ tick, text });
        if (!taken) host.post('play.refusal', text);
      }
      spoke.clear();
    });
  }

  /** Without `answered` it gets no answer, and costs no look ahead at the creature's turn. */
  send(action: Action, answered?: Answered): void {
    this.host.apply({ type: 'send', ...action });
    if (answered) this.waiting.push({ action, answered, turn: explain(this.host.world!, action.creature) });
  }
}
