import { concat } from "../container/bytes.js";
import { PsiError } from "../errors.js";
import { runsOfLines } from "../messages/file.js";
import { LF } from "../messages/lines.js";
import type { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
import type { OpenFile } from "../storage/storage.js";

/** Some whole lines of the messages file. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  /** The number of the first. */
  readonly line: number;
  readonly checksum: number;
}

/** Small enough to read again for each hit. */
const STRETCH_BYTES = 128 * 1024;
/** Avoids a read, and a look at the seals, for each stretch that is only checked. */
const CHECKED_BYTES = 2 * 2 ** 20;

/** Streams the messages file in stretches, which end where they would have from its start. */
export async function* streamStretches(
  gate: Gate,
  place: Place,
  from: number,
): AsyncGenerator<Uint8Array, void> {
  const runs: Uint8Array[] = [];
  let size = 0;
  for await (const run of runsOfLines(gate, place, from)) {
    runs.push(run);
    size += run.length;
    while (size >= STRETCH_BYTES) {
      const held = concat(runs.splice(0));
      const end = held.indexOf(LF, STRETCH_BYTES - 1) + 1 || size;
      yield held.subarray(0, end);
      runs.push(held.subarray(end));
      size -= end;
    }
  }
  if (size > 0) yield concat(runs);
}

/** The bytes of a stretch, which must be as they were. */
export async function readStretch(file: OpenFile, stretch: Stretch): Promise<Uint8Array> {
  const bytes = stretch.end <= file.size && (await file.read(stretch.start, stretch.end));
  if (!bytes || checksumOf(bytes) !== stretch.checksum) throw changed();
  return bytes;
}

/** The error for a file that is no longer what was indexed. */
export function changed(): PsiError {
  return new PsiError("conflict", "The pack changed while it was read. Try again.");
}

/** How many of the stretches at the start of a file are still as they were. */
export async function countIntact(file: OpenFile, stretches: readonly Stretch[]): Promise<number> {
  let bytes: Uint8Array = new Uint8Array();
  let offset = 0;
  for (const [at, { start, end, checksum }] of stretches.entries()) {
    if (end > file.size) return at;
    if (end > offset + bytes.length) {
      offset = start;
      bytes = await file.read(start, Math.max(end, Math.min(start + CHECKED_BYTES, file.size)));
    }
    if (checksumOf(bytes.subarray(start - offset, end - offset)) !== checksum) return at;
  }
  return stretches.length;
}

/** Tells an edit from an append. The platform's digests are slower, and need a secure page. */
export function checksumOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // Four sums avoid a wait for each multiplication.
  let a = 1;
  let b = 2;
  let c = 3;
  let d = 4;
  let at = 0;
  for (const last = bytes.length - 16; at <= last; at += 16) {
    a = mix(a, view.getInt32(at, true));
    b = mix(b, view.getInt32(at + 4, true));
    c = mix(c, view.getInt32(at + 8, true));
    d = mix(d, view.getInt32(at + 12, true));
  }
  return [a, b, c, d, ...bytes.subarray(at)].reduce(mix, bytes.length);
}

function mix(sum: number, word: number): number {
  return Math.imul(sum ^ (sum >>> 15) ^ word, 0x85ebca6b);
}
