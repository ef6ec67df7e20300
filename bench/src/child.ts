import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Runs a module in a new Node process, hands it `request`, and gives what it passes to `reply`. */
export async function inChild<Reply>(
  module: URL,
  request: unknown,
  flags: string[] = [],
): Promise<Reply> {
  const command = [...process.execArgv, ...flags, fileURLToPath(module), JSON.stringify(request)];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return JSON.parse(stdout) as Reply;
}

/** In a child: what `inChild` was given. */
export function request(): unknown {
  return JSON.parse(process.argv[2]!);
}

/** In a child: what `inChild` gives. */
export function reply(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** The most memory that this process has had resident, in bytes. Typed arrays count. */
export function peakMemory(): number {
  return process.resourceUsage().maxRSS * 1024;
}
