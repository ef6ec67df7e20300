import { isDump, withoutColumns } from "./pasted/dump.js";
import {
  isDecimalList,
  looksLikeBase64,
  readBase64,
  readByteString,
  readDecimals,
  readHex,
} from "./pasted/spellings.js";
import { withoutCode, withoutOpening, withoutTerminal } from "./pasted/surroundings.js";
import { blank } from "./pasted/text.js";

/** How text was found to spell its bytes. In `digits` every hex digit is data; a `dump` has offsets too. */
export type Spelling = "digits" | "dump" | "decimal" | "byte-string" | "base64";

/** How pasted text spells its bytes. `hex` is `digits` or a `dump`, whichever it looks like. */
export type PastedFormat = "hex" | Exclude<Spelling, "byte-string">;

/** Bytes, and the way in which their text was read. */
export interface Pasted {
  readonly bytes: Uint8Array;
  readonly spelling: Spelling;
}

/**
 * Reads pasted text: hex in any usual spelling, a dump, a list of bytes as a language writes it, a
 * byte string, or base64. `format` settles text that could be several. An error's `offset` is that
 * of the bad character.
 */
export function readPasted(pasted: string, format?: PastedFormat): Pasted {
  const copied = withoutTerminal(pasted);
  // Web pages and word processors set bytes apart with no-break and thin spaces.
  const text = blank(copied, /(?! )[\p{Zs}\u200b]/gu);
  if (format ? format === "base64" : looksLikeBase64(text))
    return { spelling: "base64", bytes: readBase64(text) };
  const quoted = readByteString(withoutOpening(copied));
  if (quoted) return { spelling: "byte-string", bytes: quoted };
  if (format === "dump" || ((format ?? "hex") === "hex" && isDump(text)))
    return { spelling: "dump", bytes: readHex(withoutCode(withoutColumns(text))) };
  const bare = withoutCode(text);
  if (format ? format === "decimal" : isDecimalList(bare))
    return { spelling: "decimal", bytes: readDecimals(bare) };
  return { spelling: "digits", bytes: readHex(bare) };
}

/** The bytes of pasted text, as `readPasted` finds them. */
export function parsePastedBytes(pasted: string, format?: PastedFormat): Uint8Array {
  return readPasted(pasted, format).bytes;
}
