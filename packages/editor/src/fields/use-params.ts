import { useEffect, useRef, useState, type DependencyList } from 'react';
import { useSession } from '../session/context.ts';

/**
 * The latest answer to a question about parameters. It is asked again when `inputs`, the files, the world or its overrides
 * change, and by `refresh`, which settles once the new answer is on show.
 */
export function useParams<T>(ask: () => Promise<T>, inputs: DependencyList) {
  const session = useSession();
  const [answer, setAnswer] = useState<T>();
  const latest = useRef(async () => {});
  useEffect(() => {
    let wanted = true;
    // The worker answers in the order that it is asked.
    const refresh = () =>
      ask().then((value) => {
        if (wanted) setAnswer(() => value);
      }, session.reportError);
    latest.current = refresh;
    void refresh();
    const stop = session.worker.onMessage('params', () => void refresh());
    return () => {
      wanted = false;
      stop();
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `ask` depends on
  }, inputs);
  return { answer, refresh: () => latest.current() };
}
