import { lstatSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCK } from "../container/names.js";
import { PsiError, quote } from "../errors.js";
import { alsoOnExit } from "./exit.js";
import { failed, systemCode } from "./failures.js";

// The lock is a folder, whose time its holder keeps fresh. It is not proper-lockfile's, because
// that library answers signals by ending the process, while the host's own handler is still saving.
// Nor is it the lock of @pilpack/compression: packs depend on no PIL package, and writers of
// every version must agree on this one.
// The calls are synchronous so that a refresh cannot overlap a release, and so that they run on exit.

/** A holder that has shown no sign of life for this long is taken for dead. */
const STALE_MS = 10_000;
/** How long a writer waits for its turn. */
const PATIENCE_MS = 30_000;

/** A lock that is held. */
export interface HeldLock {
  /** Throws if another writer has taken the lock over, as one may after a long sleep. */
  check(): void;
  release(): void;
}

/** Waits for the lock of a pack's folder. */
export async function acquire(folder: string): Promise<HeldLock> {
  const path = join(folder, LOCK);
  const takeover = `${path}-takeover`;
  const [isDead, takeoverIsDead] = [watch(path), watch(takeover)];
  const take = (): boolean => {
    if (make(path)) return true;
    if (takeoverIsDead()) erase(takeover);
    // Two writers may both see a dead holder, so takeovers go one at a time and look again.
    if (!isDead() || !make(takeover)) return false;
    try {
      if (isDead()) erase(path);
      return make(path);
    } finally {
      erase(takeover);
    }
  };

  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline;) {
    try {
      if (take()) return hold(path);
    } catch (error) {
      failed(error);
    }
    await sleep(2 + Math.random() * 20);
  }
  const advice = "Try again or, if no program is writing, delete it";
  throw new PsiError(
    "busy",
    `Another writer has held the lock ${quote(path)} too long. ${advice}.`,
  );
}

/** Tells whether a lock is old, or has not been refreshed while we watched, as clocks may differ. */
function watch(path: string): () => boolean {
  let seen: number | undefined;
  let since = 0;
  return () => {
    const time = timeOf(path);
    if (time !== seen) [seen, since] = [time, performance.now()];
    return time !== undefined && Math.max(Date.now() - time, performance.now() - since) > STALE_MS;
  };
}

function hold(path: string): HeldLock {
  let time = timeOf(path);
  const ifOurs = (work: () => void): boolean => {
    try {
      if (time === undefined || timeOf(path) !== time) return false;
      work();
      return true;
    } catch {
      // A lock that cannot be refreshed or released goes stale, and the work done under it stands.
      return false;
    }
  };
  const refresh = (): void => {
    utimesSync(path, new Date(), new Date());
    time = timeOf(path);
  };
  const timer = setInterval(() => ifOurs(refresh), STALE_MS / 4).unref();
  const release = alsoOnExit(() => {
    clearInterval(timer);
    ifOurs(() => erase(path));
  });
  const check = (): void => {
    if (!ifOurs(() => undefined)) {
      throw new PsiError("busy", "Another writer took the lock over. Try again.");
    }
  };
  return { check, release };
}

function timeOf(path: string): number | undefined {
  return lstatSync(path, { throwIfNoEntry: false })?.mtimeMs;
}

/** Makes a folder, unless something is there. */
function make(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (systemCode(error) === "EEXIST") return false;
    throw error;
  }
}

function erase(path: string): void {
  rmSync(path, { recursive: true, force: true });
}
