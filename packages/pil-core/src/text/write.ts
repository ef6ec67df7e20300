import { CALL_COST, encodeUtf8 } from "#native-text";
import type { Sink } from "../bytes/sink.js";
import { mismatch } from "../errors/mismatch.js";
import type { PilError } from "../errors/pil-error.js";

const encoder = new TextEncoder();

/** Writes text as UTF-8, and returns its end. */
export function writeText(sink: Sink, at: number, text: string): number {
  const { length } = text;
  if (length > CALL_COST || at + 3 * length > sink.room) return writeNatively(sink, at, text);
  const { view } = sink;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const a = text.charCodeAt(i);
    const b = text.charCodeAt(i + 1);
    const c = text.charCodeAt(i + 2);
    const d = text.charCodeAt(i + 3);
    if ((a | b | c | d) > 0x7f) return writeUnits(view, at + i, text, i);
    view.setInt32(at + i, a | (b << 8) | (c << 16) | (d << 24), true);
  }
  for (; i < length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 0x7f) return writeUnits(view, at + i, text, i);
    view.setInt8(at + i, unit);
  }
  return at + length;
}

/** Writes short text from its `from`th unit on. It saves a native call, and another to check it. */
function writeUnits(view: DataView, at: number, text: string, from: number): number {
  for (let i = from; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) {
      view.setInt8(at++, unit);
    } else if (unit < 0x800) {
      view.setInt16(at, 0xc080 | ((unit << 2) & 0x1f00) | (unit & 63));
      at += 2;
    } else if (unit >> 11 !== 0x1b) {
      view.setInt16(at, 0xe080 | ((unit >> 4) & 0xf00) | ((unit >> 6) & 63));
      view.setInt8(at + 2, 0x80 | (unit & 63));
      at += 3;
    } else {
      const point = text.codePointAt(i++)!;
      if (point === unit) throw loneSurrogate(text);
      const high = ((point << 6) & 0x7000000) | ((point << 4) & 0x3f0000);
      view.setInt32(at, 0xf0808080 | high | ((point << 2) & 0x3f00) | (point & 63));
      at += 4;
    }
  }
  return at;
}

function writeNatively(sink: Sink, at: number, text: string): number {
  const fits = at + 3 * text.length <= sink.room;
  const end = fits ? at + encodeUtf8(text, sink.bytes, at) : writeInPieces(sink, at, text);
  // Native encoders replace a lone surrogate silently. Text of one byte per unit has none.
  if (end - at !== text.length && !text.isWellFormed()) throw loneSurrogate(text);
  return end;
}

/** Asks only for room that is certainly needed, so that an exact target is enough. */
function writeInPieces(sink: Sink, at: number, text: string): number {
  for (let least = at + text.length; ; least = Math.max(sink.room + 1, at + text.length)) {
    sink.reserve(least);
    const { read, written } = encoder.encodeInto(text, sink.bytes.subarray(at));
    at += written;
    if (read === text.length) return at;
    text = text.slice(read);
  }
}

/** Writes text in one native call, and says whether it fitted and was all ASCII. */
export function writeIfAscii(sink: Sink, at: number, text: string): boolean {
  return at + 3 * text.length <= sink.room && encodeUtf8(text, sink.bytes, at) === text.length;
}

function loneSurrogate(text: string): PilError {
  return mismatch("text without a lone surrogate", text);
}
