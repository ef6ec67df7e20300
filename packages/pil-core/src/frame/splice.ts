import { copyBytes, viewOf } from "../bytes/bytes.js";
import type { Field, Layout } from "../definition/layout.js";
import { writeSelector } from "./adaptive.js";
import { writeExtended } from "./extended.js";
import { FrameScanner } from "./scan.js";
import { DIRECT, OFFSET, stateIn, stateShift } from "./states.js";

// Fields move between frames as bytes, so that no value is changed.

/**
 * A new frame with each field from the frame in `bytes` that `scannerFor` gives a scanner on. A field
 * with none is left ABSENT. `length` is that of those frames together.
 */
export function joinFields(
  layout: Layout,
  bytes: Uint8Array,
  length: number,
  scannerFor: (field: Field) => FrameScanner | undefined,
): Uint8Array<ArrayBuffer> {
  // Each End Offset can grow by four bytes.
  const frame = new Uint8Array(length + 4 * layout.fields.length);
  const spans: Record<number, [start: number, end: number][]> = { [DIRECT]: [], [OFFSET]: [] };
  let bit = 0;
  for (const field of layout.fields) {
    const { index, selectorBits } = field;
    const scanner = scannerFor(field);
    if (!scanner) continue;
    const state = scanner.locate(index);
    frame[index >> 2]! |= state << stateShift(index);
    spans[state]?.push([scanner.start, scanner.end]);
    if (state !== DIRECT || selectorBits === 0) continue;
    writeSelector(frame, layout.maskBytes, bit, selectorBits, scanner.end - scanner.start);
    bit += selectorBits;
  }

  let at = layout.maskBytes + ((bit + 7) >> 3);
  let variableEnd = 0;
  for (const [start, end] of spans[DIRECT]!) at = copyBytes(bytes, start, end, frame, at);
  for (const [start, end] of spans[OFFSET]!)
    at = writeExtended(frame, at, (variableEnd += end - start));
  for (const [start, end] of spans[OFFSET]!) at = copyBytes(bytes, start, end, frame, at);
  return frame.slice(0, at);
}

/**
 * Takes some fields, in their order, out of consecutive valid frames, in place. Returns the new end.
 * `walk` may pass ordinary frames, for each of which it calls the `cut` of its context.
 */
export function removeFields(
  layout: Layout,
  bytes: Uint8Array,
  removed: readonly Field[],
  walk?: (progress: { at: number; count: number; needed: number }, context: object) => void,
): number {
  const { maskBytes, fields } = layout;
  const scanner = new FrameScanner(layout);
  const { masks, bounds } = scanner;
  const view = viewOf(bytes);
  const keptBits = new Uint8Array(maskBytes).fill(0xff);
  for (const { index } of removed) keptBits[index >> 2]! ^= 3 << stateShift(index);
  const isKept = ({ index }: Field): boolean => stateIn(keptBits, index) > 0;
  const keptAdaptive = fields.filter((field) => field.selectorBits > 0 && isKept(field));
  const variable = fields.filter(({ isVariable }) => isVariable);

  /** Copies a section, less the removed values in one state. */
  function copyKept(state: number, from: number, end: number, at: number): number {
    for (const { index } of removed) {
      if (scanner.state(index) !== state) continue;
      scanner.locate(index);
      at = moveBack(bytes, view, from, scanner.start, at);
      from = scanner.end;
    }
    return moveBack(bytes, view, from, end, at);
  }

  let at = 0;
  /** For each removed value: its start, its end, and the place of its End Offset or else 0. */
  const gaps = new Int32Array(3 * removed.length);

  function cut(from: number, end: number, gapsEnd: number, tableEnd: number): void {
    for (let i = 0; i < maskBytes; i++) bytes[at++] = bytes[from++]! & keptBits[i]!;
    // The gaps of the DIRECT values and of the End Offsets come first, and then the others.
    for (let i = 0; i < gapsEnd; i += 3) {
      const entry = gaps[i + 2]!;
      at = moveBack(bytes, view, from, entry || gaps[i]!, at);
      from = entry ? entry + 2 : gaps[i + 1]!;
      for (let later = from; entry && later < tableEnd; later += 2)
        view.setUint16(later, view.getUint16(later, true) - gaps[i + 1]! + gaps[i]!, true);
    }
    for (let i = 0; i < gapsEnd; i += 3) {
      if (!gaps[i + 2]) continue;
      at = moveBack(bytes, view, from, gaps[i]!, at);
      from = gaps[i + 1]!;
    }
    at = moveBack(bytes, view, from, end, at);
  }

  const context = { removed: fields.map((field) => !isKept(field)), gaps, cut };
  for (const progress = { at: 0, count: 0, needed: 0 }; progress.at < bytes.length;) {
    walk?.(progress, context);
    const next = (progress.at = scanner.scan(bytes, progress.at, bytes.length));
    for (let i = 0; i < maskBytes; i++) bytes[at++] = masks[i]! & keptBits[i]!;
    let bit = 0;
    for (const { index, selectorBits } of keptAdaptive) {
      if (scanner.state(index) !== DIRECT) continue;
      const unusedByte = (bit + 7) >> 3;
      if (bit + selectorBits > 8 * unusedByte) bytes[at + unusedByte] = 0;
      writeSelector(bytes, at, bit, selectorBits, scanner.storedWidth(index));
      bit += selectorBits;
    }
    at = copyKept(DIRECT, scanner.directStart, scanner.tableStart, at + ((bit + 7) >> 3));
    let rank = 0;
    let length = 0;
    for (const field of variable) {
      if (scanner.state(field.index) !== OFFSET) continue;
      if (isKept(field))
        at = writeExtended(bytes, at, (length += bounds[rank + 1]! - bounds[rank]!));
      rank++;
    }
    at = copyKept(OFFSET, scanner.variableStart, next, at);
  }
  return at;
}

/** Moves a range to an earlier place. Most are too short to repay a native call. */
function moveBack(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  end: number,
  at: number,
): number {
  if (end - start > 64) {
    bytes.copyWithin(at, start, end);
    return at + end - start;
  }
  for (; start + 4 <= end; start += 4, at += 4) view.setInt32(at, view.getInt32(start, true), true);
  while (start < end) bytes[at++] = bytes[start++]!;
  return at;
}
