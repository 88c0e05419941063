const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Hears Ctrl-C, or a request to end such as a CI job's time limit sends. Returns a function that stops listening. */
export function onInterrupt(listener: () => void): () => void {
  for (const signal of SIGNALS) process.once(signal, listener);
  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}
