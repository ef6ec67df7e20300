const pending = new Set<() => void>();
const runPending = (): void => pending.forEach((cleanUp) => cleanUp());

/**
 * Gives a function that runs `cleanUp`. If the process exits before that is called, it runs then.
 * A process that a signal kills runs nothing: signals are left to the host.
 */
export function alsoOnExit(cleanUp: () => void): () => void {
  if (pending.add(cleanUp).size === 1) process.on("exit", runPending);
  return () => {
    pending.delete(cleanUp);
    if (pending.size === 0) process.off("exit", runPending);
    cleanUp();
  };
}
