// `runNode` loads this into its process, which then gives two numbers on descriptor 3: its peak
// memory, and its main thread's share of all CPU time.
import { readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

function peakKibibytes(): number {
  // On Linux, maxRSS starts at whatever the parent had resident.
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
}

/** Only Linux tells a thread's own time. */
function mainShare(): number {
  if (process.platform !== "linux") return NaN;
  const nanoseconds = parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"));
  const { user, system } = process.cpuUsage();
  return nanoseconds / 1000 / (user + system);
}

if (isMainThread)
  process.on("exit", () => writeSync(3, `${peakKibibytes() * 1024} ${mainShare()}`));
