const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs a job that a signal aborts. The process then dies of that signal: at once, or when the job has ended. */
export async function untilSignal<Result>(
  dies: "at once" | "afterwards",
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  let received: NodeJS.Signals | undefined;
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (received) process.kill(process.pid, received);
  };
  // A terminal and a supervisor may each send one, so a second signal is no reason to lose records.
  const interrupt = (signal: NodeJS.Signals): void => {
    received ??= signal;
    stop.abort();
    if (dies === "at once") finish();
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
