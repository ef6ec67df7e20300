/// <reference types="node" />
import { invalid } from "@pilpack/core/scan";
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// The lock is a folder in which each contender leaves a claim, and holds the lock if it then finds
// no other. A claim's name is never used again, so removing a dead one cannot hit a live one.
// It adds no handler for signals or exit: the claim of a process that died is known by its ID.

/** A claim that has not been refreshed for this long is dead, wherever its process was. */
const STALE_MS = 30_000;

/** A lock that is held. */
export interface Lock {
  /** Throws if the claim was taken for dead, as it may be after a long sleep. */
  check(): void;
  release(): void;
}

/** Waits up to `maxWait` milliseconds for the lock that is the folder at `path`. */
export async function acquire(path: string, maxWait: number, signal?: AbortSignal): Promise<Lock> {
  const place = placeOfProcess();
  const own = `${place}.${process.pid}.${randomUUID()}`;
  const claim = join(path, own);
  const deadline = performance.now() + maxWait;
  const isAlone = (): boolean =>
    fs.readdirSync(path).every((name) => name === own || removeIfDead(path, name, place));

  const take = (): boolean => {
    allowing(["EEXIST"], () => fs.mkdirSync(path));
    // A holder that lets go may remove the folder at any moment.
    const isHeld = allowing(["ENOENT"], () => {
      if (!isAlone()) return false;
      fs.writeFileSync(claim, "");
      return isAlone();
    });
    if (!isHeld) fs.rmSync(claim, { force: true });
    return isHeld ?? false;
  };

  while (!take()) {
    signal?.throwIfAborted();
    if (performance.now() > deadline)
      throw invalid("file-busy", `Another appender has held ${path} for too long`);
    await sleep(2 + Math.random() * 20);
  }

  const refresh = (): void => fs.utimesSync(claim, new Date(), new Date());
  const timer = setInterval(() => quietly(refresh), STALE_MS / 10).unref();
  return {
    check() {
      if (!quietly(refresh)) throw invalid("file-busy", `Another appender took over ${path}`);
    },
    release() {
      clearInterval(timer);
      quietly(() => fs.rmSync(claim));
      quietly(() => fs.rmdirSync(path));
    },
  };
}

/** Names the machine and container within which a process ID means something. */
function placeOfProcess(): string {
  const namespace = allowing(["ENOENT", "EACCES"], () => fs.readlinkSync("/proc/self/ns/pid"));
  return createHash("sha256")
    .update(`${hostname()} ${namespace ?? ""}`)
    .digest("hex")
    .slice(0, 16);
}

/** Says whether a claim is gone, having removed it if it was dead. */
function removeIfDead(folder: string, name: string, here: string): boolean {
  const [, place, pid] = /^(\w{16})\.(\d+)\.[\w-]{36}$/.exec(name) ?? [];
  // Whatever else is in the folder is not ours to heed or to remove.
  if (!place) return true;
  const claim = join(folder, name);
  const time = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const hasEnded = place === here && !isRunning(Number(pid));
  if (!hasEnded && Date.now() - time < STALE_MS) return false;
  fs.rmSync(claim, { force: true });
  return true;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** What `work` gives, or undefined if the system refuses it with one of some codes. */
function allowing<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/** A claim that cannot be refreshed or removed goes stale, and the work done under it stands. */
function quietly(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
