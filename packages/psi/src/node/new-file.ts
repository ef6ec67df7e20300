import { link, lstat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { PackCopy } from "../copying/destination.js";
import { PsiError, quote } from "../errors.js";
import { createFile, move, syncFolder } from "./durable.js";
import { absent, systemCode } from "./failures.js";
import { staging } from "./staging.js";

/** Stores a copy as a zip that must be absent. */
export async function receiveZip(home: string, copy: PackCopy): Promise<void> {
  const { zipDestination } = await import("../zip/destination.js");
  await receiveFile(home, async (staged) => {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const written = createFile(staged, readable).catch(async (error: unknown) => {
      await readable.cancel(error).catch(() => undefined);
      throw error;
    });
    const [disk, zip] = await Promise.allSettled([written, zipDestination(writable).receive(copy)]);
    for (const result of [disk, zip]) if (result.status === "rejected") throw result.reason;
  });
}

/** Has `write` make a file aside, and then gives it a name that must be free. */
export async function receiveFile(
  home: string,
  write: (staged: string) => Promise<void>,
): Promise<void> {
  const message = `${quote(home)} is already in use. A file is never written over.`;
  const taken = new PsiError("occupied", message);
  if (await lstat(home).catch(absent)) throw taken;
  await staging(home, async (folder) => {
    const staged = join(folder, basename(home));
    await write(staged);
    // Unlike a rename, a link fails if the name is taken. A memory stick has no links.
    await link(staged, home).catch(async (error: unknown) => {
      if (systemCode(error) === "EEXIST" || (await lstat(home).catch(absent))) throw taken;
      await move(staged, home);
    });
    await syncFolder(dirname(home));
  });
}
