import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const CHILD = fileURLToPath(new URL("node-child.js", import.meta.url));

/** Performs a task in a new Node process. This one's flags carry over, `--cpu-prof` for one. */
export async function inNode<Reply>(task: URL, request: unknown, codegen = true): Promise<Reply> {
  const flags = [
    ...process.execArgv,
    ...(codegen ? [] : ["--disallow-code-generation-from-strings"]),
  ];
  const command = [...flags, CHILD, task.href, JSON.stringify(request)];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return JSON.parse(stdout) as Reply;
}

/** The most memory that this process has had resident, in bytes. Typed arrays count. */
export function peakMemory(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  // On Linux, maxRSS starts at whatever the parent had resident.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]) * 1024;
}
