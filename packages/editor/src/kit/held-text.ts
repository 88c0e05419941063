import { createContext, use, useEffect, useEffectEvent } from 'react';
import { messageOf } from './messages.ts';
import { Store } from './store.ts';

/** Hands a field's text on, and gives the reason if it is refused. */
type Commit = () => Promise<string | undefined> | string | undefined;

/** The text that fields hold, which has not reached a file yet. */
export class HeldText extends Store<{ commits: readonly Commit[] }> {
  constructor() {
    super({ commits: [] });
  }

  /** Returns a function that lets go. */
  hold(commit: Commit): () => void {
    this.setState(({ commits }) => ({ commits: [...commits, commit] }));
    return () => this.setState(({ commits }) => ({ commits: commits.filter((other) => other !== commit) }));
  }

  /** Counts a text as held while it is on its way, since its field may be gone before it arrives. */
  follow(arrival: Promise<string | undefined>): Promise<string | undefined> {
    const refusal = arrival.catch(messageOf);
    return refusal.finally(this.hold(() => refusal));
  }

  /** Waits until every text has arrived, and gives the reason if one was refused. */
  async commitAll(): Promise<string | undefined> {
    const refusals = await Promise.all(this.getState().commits.map(async (commit) => commit()));
    return refusals.find((refusal) => refusal !== undefined);
  }
}

export const HeldTextContext = createContext<HeldText | undefined>(undefined);

/** For a field that keeps what is typed to itself: while it `holds` something, Save calls `commit` first. */
export function useHeldText(holds: boolean, commit: Commit): void {
  const held = use(HeldTextContext)!;
  const latest = useEffectEvent(commit);
  useEffect(() => (holds ? held.hold(() => latest()) : undefined), [held, holds]);
}
