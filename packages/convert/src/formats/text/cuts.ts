import { CLOSE_BRACE, COMMA, utf8 } from "../../fast/bytes.js";
import { ChunkDecoder } from "../../file/text.js";
import type { FileOptions } from "../../options.js";
import { SIZES } from "../../workers/sizes.js";
import { BYTEWISE, type Cutter } from "./cutter.js";
import { openText } from "./open.js";

/** The cutter of a file with this start. Undefined if it has to be read in one piece. */
export async function cutterOf(
  start: Uint8Array,
  options: FileOptions,
): Promise<Cutter | undefined> {
  if (options.path !== undefined || !new ChunkDecoder(start, options.encoding).isUtf8)
    return undefined;
  const { text, isTable } = await openText(start, options);
  try {
    if (!isTable) return jsonCutter(start);
    return await (await import("../table/cuts.js")).tableCutter(start, text, options);
  } finally {
    await text.return();
  }
}

/** A record starts as the first does: after the same indent or, all on one line, with the same key. */
function jsonCutter(start: Uint8Array): Cutter {
  const [, array, spaces = "", key = ""] =
    /^[^[{]*(\[?)(\s*)\{(\s*"[^"]*")?/.exec(BYTEWISE.decode(start.subarray(0, SIZES.window))) ?? [];
  const indent = /\n.*$/.exec(spaces)?.[0];
  const opening = array ? (indent ? `${indent}{` : `{${key}`) : "\n{";
  return {
    headBytes: SIZES.head,
    density: 1,
    closing: utf8.encode(array ? "]" : ""),
    find(bytes) {
      const text = BYTEWISE.decode(bytes);
      for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
        let end = at;
        while (bytes[end - 1]! <= 0x20 || (array && bytes[end - 1] === COMMA)) end--;
        if (bytes[end - 1] === CLOSE_BRACE) return end;
      }
      return -1;
    },
  };
}
