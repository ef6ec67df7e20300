import { mkdtemp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { STAGED } from "../container/names.js";
import { PsiError, quote } from "../errors.js";
import { makeFolder } from "./durable.js";

/** The error for a destination that is taken. */
export function occupied(
  path: string,
  advice = "A pack is never merged or written over.",
): PsiError {
  return new PsiError("occupied", `${quote(path)} is already in use. ${advice}`);
}

/** Lends a folder beside `home` that only its owner can enter, and that no reader looks into. */
export async function staging(
  home: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  await makeFolder(dirname(home));
  const folder = await mkdtemp(join(dirname(home), STAGED));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
