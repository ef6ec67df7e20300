import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { LockOptions } from "proper-lockfile";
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
  const options = (name: string): [string, LockOptions] => {
    const path = join(folder, name);
    const onCompromised = (): void => void (lost = true);
    return [path, { lockfilePath: path, realpath: false, stale: STALE_MS, onCompromised }];
  };
  const attempt = (path: string, options: LockOptions): Promise<Release | undefined> =>
    lockfile
      .lock(path, options)
      .catch((error: unknown) => (systemCode(error) === "ELOCKED" ? undefined : failed(error)));

  const [path, patient] = options(LOCK);
  // proper-lockfile lets two writers that both see a dead holder both take over. So the usual
  // attempt never takes over, and takeovers go one at a time, under a lock of their own.
  const take = async (): Promise<Release | undefined> => {
    const release = await attempt(path, { ...patient, stale: Infinity, update: STALE_MS / 4 });
    if (release ?? (await lockfile.check(path, patient).catch(failed))) return release;
    const endTakeover = await attempt(...options(`${LOCK}-takeover`));
    return endTakeover && attempt(path, patient).finally(() => quietly(endTakeover));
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

/** A lock that cannot be released goes stale, and the work done under it stands. */
function quietly(release: Release): Promise<void> {
  return release().catch(() => undefined);
}
