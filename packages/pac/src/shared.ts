import { encodeFrame, setOwn, type Frames, type Layout, type Omitted } from "@pilpack/core/scan";
import type { CommonChoice } from "./factor.js";
import { mergedLength } from "./splice.js";

/** Common fields that are known before any member is written. */
export interface Shared {
  readonly frame: Uint8Array;
  readonly omitted: Omitted;
}

type Loose = Record<string, unknown> | null | undefined;

/**
 * The fields, out of `choice`, that hold one primitive value in every record. Leaving them out is
 * several times as fast as writing them and taking them out again. Bytes decide about the rest.
 */
export function sharedBy(
  layout: Layout,
  records: readonly Loose[],
  choice: CommonChoice,
): Shared | undefined {
  const first = records[0];
  const last = records.at(-1);
  let shared: [name: string, value: unknown][] = [];
  for (const name in first) {
    const value = first[name];
    if (!Object.is(value, last?.[name]) || !(name in layout.indexes)) continue;
    if (value === undefined || Object(value) === value) continue;
    if (choice === "auto" || (Array.isArray(choice) && choice.includes(name))) {
      shared.push([name, value]);
    }
  }

  const pays = (): boolean => shared.some(([, value]) => value !== null);
  if (!pays()) return undefined;
  for (const record of records) {
    const holds = (entry: [string, unknown]): boolean => Object.is(record?.[entry[0]], entry[1]);
    if (shared.every(holds)) continue;
    shared = shared.filter(holds);
    if (!pays()) return undefined;
  }

  const common = {};
  const omitted = new Uint8Array(layout.fields.length);
  for (const [name, value] of shared) {
    setOwn(common, name, value);
    omitted[layout.indexes[name]!] = 1;
  }
  try {
    return { frame: encodeFrame(layout, common), omitted };
  } catch {
    // The writer will say what is wrong, and where.
    return undefined;
  }
}

/** Whether every member, with the shared fields put back, is sure to be within `maxFrameBytes`. */
export function fitsWith(layout: Layout, { sink, start, end }: Frames, shared: Shared): boolean {
  const room = layout.maxFrameBytes - mergedLength(layout, shared.frame.length, 0);
  for (let at = start, last = at; end - at > room; last = at) {
    at = layout.scanner.scan(sink.bytes, at, end);
    if (at - last > room) return false;
  }
  return true;
}
