import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { STAGED } from "../container/names.js";
import { makeFolder } from "./durable.js";
import { alsoOnExit } from "./exit.js";

/** Lends a folder beside `home` that only its owner can enter, and that no reader looks into. */
export async function staging(
  home: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  await makeFolder(dirname(home));
  const folder = await mkdtemp(join(dirname(home), STAGED));
  // Retries, because on exit a write may still be adding a file.
  const remove = alsoOnExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  try {
    await work(folder);
  } finally {
    remove();
  }
}
