const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A terminal and a supervisor may each send one. Only a signal so long after the first says not to wait. */
const REPEAT_MS = 2000;

/** Runs a job that a signal aborts. The process then dies of that signal: at once, or when the job has ended. */
export async function untilSignal<Result>(
  dies: "at once" | "afterwards",
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  let received: { signal: NodeJS.Signals; at: number } | undefined;
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (received) process.kill(process.pid, received.signal);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    received ??= { signal, at: performance.now() };
    stop.abort();
    if (dies === "at once" || performance.now() - received.at > REPEAT_MS) finish();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await job(stop.signal);
  } catch (error) {
    // A fault on the way out is still to be told, with its own exit code.
    if (error !== stop.signal.reason) received = undefined;
    throw error;
  } finally {
    finish();
  }
}
