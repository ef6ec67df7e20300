/// <reference types="node" />
import type { FileHandle } from "node:fs/promises";
import { PilError } from "@pilpack/core";
import {
  GZIP,
  MAX_PAC_BYTES,
  NO_LIMIT,
  setU32,
  storedLength,
  u32,
  WRAPPER_BYTES,
} from "@pilpack/pac/scan";
import { inflate } from "../inflate.js";
import { listBatches } from "../list.js";
import { Salvager, type Gap } from "../salvage.js";
import { PacInput, type PacPlace } from "../split.js";
import { rangesOf } from "./ranges.js";

/**
 * Where a file's PACs end: at its size, or at the start of one that a crash left unfinished. It
 * refuses a file that ends in anything else, or where that would cut off a sound PAC. Those before
 * `start` are known to be whole.
 */
export async function soundEnd(file: FileHandle, size: number, start: number): Promise<number> {
  if (start === size) return size;
  let last: PacPlace = { index: 0, offset: start };
  let listed = start;
  try {
    for await (const batch of listBatches(await rangesOf(file), start)) {
      const pac = batch.at(-1)?.pac;
      if (pac) [last, listed] = [pac, pac.offset + pac.storedLength];
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    if (size - listed > MAX_PAC_BYTES) throw notTorn(error);
  }

  // The last PAC of full length is checked too, since a cut one may have been filled from the next.
  const tail = new Uint8Array(size - last.offset);
  await file.read(tail, 0, tail.length, last.offset);
  const salvager = new Salvager(new PacInput([tail], NO_LIMIT, last));
  let gap: Gap | undefined;
  for await (const item of salvager.items()) {
    if (gap) throw notTorn(gap.error);
    if ("error" in item) gap = item;
  }
  if (!gap) return size;
  if (salvager.gaveUp || !isTorn(tail.subarray(gap.offset - last.offset))) throw notTorn(gap.error);
  return gap.offset;
}

/** Whether these bytes are the start of a PAC, with perhaps the zeros that a power cut leaves. */
function isTorn(tail: Uint8Array): boolean {
  const written = tail.findLastIndex(Boolean) + 1;
  const bytes = tail.length - written < WRAPPER_BYTES ? tail : tail.subarray(0, written);
  if (bytes.length < WRAPPER_BYTES) return u32(bytes, 4) <= GZIP;
  return passes(() => bytes.length < storedLength(bytes, NO_LIMIT)) && !isWholeWrapper(tail);
}

/** A wrapper states its length once, so damage there makes a whole PAC look cut short. */
function isWholeWrapper(tail: Uint8Array): boolean {
  const mended = tail.slice();
  setU32(mended, 0, mended.length);
  return passes(() => inflate(mended) !== mended);
}

function passes(check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    if (error instanceof PilError) return false;
    throw error;
  }
}

function notTorn({ detail, pac, offset }: PilError): PilError {
  const refusal = `Nothing was appended, as the file is damaged or does not hold PACs. ${detail}`;
  return new PilError("malformed", "file-damaged", refusal, { pac, offset });
}
