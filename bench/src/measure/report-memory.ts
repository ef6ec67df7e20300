// `runNode` loads this into its process, which then gives its peak memory on descriptor 3.
import { readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

function peakKibibytes(): number {
  // On Linux, maxRSS starts at whatever the parent had resident.
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
}

if (isMainThread) process.on("exit", () => writeSync(3, String(peakKibibytes() * 1024)));
