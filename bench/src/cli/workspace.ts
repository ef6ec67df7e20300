import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The `pil` command, as a script for Node. */
export const PIL = fileURLToPath(
  new URL("bin/pil.js", import.meta.resolve("@pilpack/cli/package.json")),
);

/** A script of this suite. */
export function script(name: string): string {
  return fileURLToPath(new URL(`${name}.js`, import.meta.url));
}

/** A temporary folder in which commands run. */
export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), "pilpack-bench-"));

  /** Runs Node with its stdout in the file `output`, and returns that name. Throws if it fails. */
  node(args: string[], output = "stdout"): string {
    const descriptor = openSync(join(this.folder, output), "w");
    try {
      execFileSync(process.execPath, args, {
        cwd: this.folder,
        stdio: ["ignore", descriptor, "pipe"],
      });
      return output;
    } finally {
      closeSync(descriptor);
    }
  }

  /** Runs `pil` with arguments that have no spaces in them. */
  pil(commandLine: string, output?: string): string {
    return this.node([PIL, ...commandLine.split(" ")], output);
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  write(name: string, content: string): void {
    writeFileSync(join(this.folder, name), content);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
