import { useEffect, useState, type DependencyList } from 'react';
import { useSession } from './context.ts';

/** The latest answer to a question, which is asked again when `inputs` change. Until then the last answer stands. */
export function useQuery<T>(ask: () => Promise<T> | T, inputs: DependencyList): T | undefined {
  const session = useSession();
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    Promise.resolve(ask()).then(
      (value) => wanted && setAnswer(() => value),
      (error: unknown) => wanted && session.reportError(error),
    );
    return () => void (wanted = false);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `ask` depends on
  }, inputs);
  return answer;
}
