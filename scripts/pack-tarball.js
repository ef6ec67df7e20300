import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Node runs the script itself: the `pnpm` command is a .cmd file on Windows, which needs a shell. */
const PNPM = join(import.meta.dirname, "../node_modules/pnpm/bin/pnpm.cjs");

/** Packs a package that has been built, which is all that its `prepack` would do. */
export function packTarball(folder, tarball) {
  const pack = ["pack", "--config.ignore-scripts=true", "--out", tarball];
  execFileSync(process.execPath, [PNPM, ...pack], { cwd: folder });
}
