// What a feature or a view keeps is declared once, in its own module, and exists once for each session.
import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand';
import { hookOn, type StoreHook } from './context.ts';
import type { Session } from './session.ts';

/** Gives a function that finds a session's own value, which is made when it is first asked for. */
export function perSession<T extends object>(create: (session: Session) => T): (session: Session) => T {
  const made = new WeakMap<Session, T>();
  return (session) => {
    if (!made.has(session)) made.set(session, create(session));
    return made.get(session)!;
  };
}

/** A store in each session. A component follows it as a hook, and other code finds it with `.of(session)`. */
export function sessionStore<State>(
  initial: () => State,
): StoreHook<State> & { of: (session: Session) => StoreApi<State> } {
  const of = perSession(() => createStore<State>(initial));
  return Object.assign(hookOn(of), { of });
}

/** The way to the service of `features/NAME/worker.ts`: `serviceOf<typeof service>('NAME')`, with `import type`. */
export const serviceOf =
  <Create extends (host: never) => object>(name: string) =>
  (session: Session): Remote<ReturnType<Create>> =>
    session.worker.service(name);
