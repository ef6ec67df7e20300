/// <reference types="node" />
import type { PathLike } from "node:fs";
import type { Bytes, StreamOf } from "@pilpack/core";
import { bytesOf, checkOptions, itemsOf } from "@pilpack/core/scan";
import { Appender, type TornTail, type TurnOptions } from "./appender.js";

/** Options of `appendPacs`. */
export interface AppendOptions extends TurnOptions {
  /** Called for each PAC once it is on the disk, with the file's new length. */
  readonly onSynced?: ((length: number) => void) | undefined;
}

const RULES = {
  onTornTail: "function",
  onSynced: "function",
  maxWait: { min: 0 },
  signal: "object",
} as const;

/**
 * Adds PACs, plain or compressed, to the end of a file, which it makes if need be. It first takes
 * off a torn tail, and returns that. Each PAC is on the disk before the next is asked for, and
 * other appenders wait until all are.
 */
export async function appendPacs(
  path: PathLike,
  pacs: StreamOf<Bytes>,
  options?: AppendOptions,
): Promise<{ tornTail: TornTail | undefined; length: number }> {
  const { onSynced, ...turn } = checkOptions(options, RULES);
  const items = itemsOf(pacs);
  const appender = new Appender(path);
  try {
    const { tornTail } = await appender.take(turn);
    for await (const item of items) {
      await appender.append(bytesOf(item));
      onSynced?.(appender.length);
    }
    return { tornTail, length: appender.length };
  } finally {
    await appender.close();
  }
}
