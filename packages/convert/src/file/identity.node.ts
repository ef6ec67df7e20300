/// <reference types="node" />
import { type BigIntStats, statSync } from "node:fs";

/** The same for every path to one regular file, and undefined for anything else. */
export function identityOf(path: string): string | undefined {
  return identityIn(statSync(path, { bigint: true, throwIfNoEntry: false }));
}

/** It takes bigints, as a double would give neighbouring files on Windows one number. */
export function identityIn(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
