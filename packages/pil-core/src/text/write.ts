import { CALL_COST, encodeUtf8 } from "#native-text";
import type { Sink } from "../bytes/sink.js";
import { mismatch } from "../errors/mismatch.js";
import type { PilError } from "../errors/pil-error.js";

const encoder = /* @__PURE__ */ new TextEncoder();

/**
 * Long text that is not ASCII is quicker by a loop than by one native call to write it and another
 * to check it. Once some is met, this many more long strings are expected to be like it.
 */
const RUN = 4;
/** Longer text goes by the native calls whatever it holds. */
const LONGEST_LOOP = 400;

/** Writes text as UTF-8, and returns its end. */
export function writeText(sink: Sink, at: number, text: string): number {
  const { length } = text;
  const long =
    length > CALL_COST &&
    (length > LONGEST_LOOP || sink.nonAsciiAhead === 0 || --sink.nonAsciiAhead === 0);
  if (long || at + 3 * length > sink.room) return writeNatively(sink, at, text);
  const { view } = sink;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const a = text.charCodeAt(i);
    const b = text.charCodeAt(i + 1);
    const c = text.charCodeAt(i + 2);
    const d = text.charCodeAt(i + 3);
    if ((a | b | c | d) > 0x7f) return writeUnits(sink, at + i, text, i);
    view.setInt32(at + i, a | (b << 8) | (c << 16) | (d << 24), true);
  }
  for (; i < length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 0x7f) return writeUnits(sink, at + i, text, i);
    view.setInt8(at + i, unit);
  }
  return at + length;
}

/** Writes the rest of some text, from a unit that may be anything. */
function writeUnits(sink: Sink, at: number, text: string, from: number): number {
  const { view } = sink;
  const { length } = text;
  if (length > CALL_COST) sink.nonAsciiAhead = RUN;
  for (let i = from; i < length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x800) {
      // Spaces and accents come at no pace that a processor could guess, so ASCII takes no branch:
      // its one byte is written over the first of two.
      const two = (0x7f - unit) >> 31;
      view.setInt8(at, 0xc0 | (unit >> 6));
      view.setInt8((at -= two), (unit & ~(two << 6)) | (two & 0x80));
      at++;
    } else if (unit >> 11 !== 0x1b) {
      view.setInt16(at, 0xe080 | ((unit >> 4) & 0xf00) | ((unit >> 6) & 63));
      view.setInt8(at + 2, 0x80 | (unit & 63));
      at += 3;
    } else {
      const trail = ++i < length ? text.charCodeAt(i) : 0;
      if (unit >= 0xdc00 || trail >> 10 !== 0x37) throw loneSurrogate(text);
      const lead = unit - 0xd7c0;
      const high = ((lead << 16) & 0x7000000) | ((lead << 14) & 0x3f0000) | ((lead & 3) << 12);
      view.setInt32(at, 0xf0808080 | high | ((trail << 2) & 0xf00) | (trail & 63));
      at += 4;
    }
  }
  return at;
}

function writeNatively(sink: Sink, at: number, text: string): number {
  const fits = at + 3 * text.length <= sink.room;
  const end = fits ? at + encodeUtf8(text, sink.bytes, at) : writeInPieces(sink, at, text);
  if (end - at === text.length) return end;
  // Native encoders replace a lone surrogate silently. Text of one byte per unit has none.
  if (!text.isWellFormed()) throw loneSurrogate(text);
  sink.nonAsciiAhead = RUN;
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
