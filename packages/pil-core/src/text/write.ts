import { encodeUtf8 } from "#native-text";
import type { Sink } from "../bytes/sink.js";
import { mismatch } from "../errors/mismatch.js";

/** Up to this length a loop beats a native call. */
const SHORT_TEXT = 32;
const encoder = new TextEncoder();

/** Writes text as UTF-8, and returns its end. */
export function writeText(sink: Sink, at: number, text: string): number {
  const { length } = text;
  if (length > SHORT_TEXT || at + length > sink.room) return writeNatively(sink, at, text);
  const { bytes } = sink;
  for (let i = 0; i < length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 0x7f) return writeNatively(sink, at, text);
    bytes[at + i] = unit;
  }
  return at + length;
}

function writeNatively(sink: Sink, at: number, text: string): number {
  const fits = at + 3 * text.length <= sink.room;
  const end = fits ? at + encodeUtf8(text, sink.bytes, at) : writeInPieces(sink, at, text);
  // Native encoders replace a lone surrogate silently. Text of one byte per unit has none.
  if (end - at !== text.length && !text.isWellFormed()) {
    throw mismatch("text without a lone surrogate", text);
  }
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
