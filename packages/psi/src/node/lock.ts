import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCK } from "../container/names.js";
import { PsiError } from "../errors.js";
import { failed, systemCode } from "./failures.js";

/** A holder that has shown no sign of life for this long is taken for dead. */
const STALE_MS = 10_000;
/** How long a writer waits for its turn. */
const PATIENCE_MS = 30_000;

/** A lock that is held. */
export interface HeldLock {
  /** Throws if another writer has taken the lock over, as one may after a long sleep. */
  check(): void;
  release(): Promise<void>;
}

/** Waits for the lock of a pack's folder. */
export async function acquire(folder: string): Promise<HeldLock> {
  // Loaded on first use: it adds handlers for signals, which a program that only reads is spared.
  const { default: lockfile } = await import("proper-lockfile");
  let lost = false;
  const attempt = (path: string, stale: number): Promise<Release | undefined> =>
    lockfile
      .lock(path, { ...at(path), stale, update: STALE_MS / 4, onCompromised: () => (lost = true) })
      .catch((error: unknown) => (systemCode(error) === "ELOCKED" ? undefined : failed(error)));

  const path = join(folder, LOCK);
  // proper-lockfile lets two writers that both see a dead holder both take over. So the usual
  // attempt never takes over, and takeovers go one at a time, under a lock of their own.
  const take = async (): Promise<Release | undefined> => {
    const release = await attempt(path, Infinity);
    if (release) return release;
    const isAlive = await lockfile.check(path, { ...at(path), stale: STALE_MS }).catch(failed);
    const endTakeover = isAlive ? undefined : await attempt(`${path}-takeover`, STALE_MS);
    return endTakeover && attempt(path, STALE_MS).finally(() => quietly(endTakeover));
  };

  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline;) {
    const release = await take();
    if (release) {
      const check = (): void => {
        if (lost) throw new PsiError("busy", "Another writer took the lock over. Try again.");
      };
      return { check, release: () => quietly(release) };
    }
    await sleep(2 + Math.random() * 20);
  }
  throw new PsiError("busy", "Another writer has held the pack for too long. Try again.");
}

type Release = () => Promise<void>;

/** The lock is the path itself, which need not exist, and not a file that it stands beside. */
function at(path: string): { lockfilePath: string; realpath: false } {
  return { lockfilePath: path, realpath: false };
}

/** A lock that cannot be released goes stale, and the work done under it stands. */
function quietly(release: Release): Promise<void> {
  return release().catch(() => undefined);
}
