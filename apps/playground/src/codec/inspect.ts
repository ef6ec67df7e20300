import { splitPacs } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { identify } from "@pilpack/pac/explain";
import { type OnProgress, unwatched } from "../workers/progress.js";
import type { Reading } from "./contract.js";
import { definitionWith } from "./definitions.js";
import type { Inspection } from "./inspection.js";
import { readDefinition } from "./read-definition.js";
import { readFrames } from "./read-frames.js";
import { readPac } from "./read-pac.js";

/** Reads bytes as what they are. Frames take the Definition of `digest`, and a PAC names its own. */
export async function inspect(
  bytes: Uint8Array,
  digest: string | undefined,
  reading: Reading,
  onProgress: OnProgress,
): Promise<Inspection> {
  const { readAs = "detect", limits } = reading;
  const { maxFrameBytes, maxValues } = limits ?? {};
  const lookUp = (wanted: string | undefined): Definition | undefined =>
    limits ? definitionWith(wanted)?.with({ maxFrameBytes, maxValues }) : definitionWith(wanted);

  const kind = readAs === "detect" ? identify(bytes) : readAs;
  if (kind === "definition") return readDefinition(bytes, limits);
  if (kind === "frames" || kind === "frame") {
    return readFrames(bytes, lookUp(digest), kind === "frame", onProgress);
  }

  const whole = readPac(bytes, reading, lookUp, onProgress);
  const { code, offset } = whole.report.fault ?? {};
  if (code !== "trailing-bytes" || readAs === "pac") return whole;
  // A stray newline after a PAC is not the start of another.
  if (readAs === "detect" && identify(bytes.subarray(offset)) === "frames") return whole;
  const pacs = await pacsIn(bytes, onProgress);

  const one = (index: number): Inspection =>
    readPac(pacs[index]!, reading, lookUp, unwatched).with({
      place: { index, count: pacs.length },
    });
  if (reading.pac !== undefined) return one(Math.min(reading.pac, pacs.length - 1));
  const every = Math.ceil(pacs.length / 100);
  for (const index of pacs.keys()) {
    if (index % every === 0) onProgress("Checking PACs", index / pacs.length);
    const inspection = one(index);
    if (inspection.report.fault) return inspection;
  }
  return one(0);
}

const splits = new WeakMap<Uint8Array, Uint8Array[]>();

/** The PACs that lie end to end. Whatever follows the last sound one is taken for one more. */
async function pacsIn(bytes: Uint8Array, onProgress: OnProgress): Promise<Uint8Array[]> {
  const known = splits.get(bytes);
  if (known) return known;
  onProgress("Finding PACs");
  const pacs: Uint8Array[] = [];
  let end = 0;
  try {
    for await (const { storedLength } of splitPacs([bytes])) {
      pacs.push(bytes.subarray(end, (end += storedLength)));
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    // A damaged PAC that says where it ends is shown alone, so that its own fault is the one told.
    const rest = bytes.subarray(end);
    const { fault } = readPac(rest, {}, () => undefined, unwatched).report;
    pacs.push(fault?.code === "trailing-bytes" ? rest.subarray(0, fault.offset) : rest);
  }
  splits.set(bytes, pacs);
  return pacs;
}
