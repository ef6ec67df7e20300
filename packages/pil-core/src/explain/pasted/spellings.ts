import type { PilError } from "../../errors/pil-error.js";
import { fromBase64 } from "../../json/binary.js";
import { blank, faultAt, unexpected } from "./text.js";

/** Hex with a slip of the finger is often valid base64, but it has far more digits than that. */
export function looksLikeBase64(text: string): boolean {
  const lines = text
    .trim()
    .replace(/^(["'`])(.*)\1$/s, "$2")
    .split("\n");
  const body = lines.map((line) => line.trim()).join("");
  if (/[ \t#([{]|^0x|^[bh]["']/i.test(body) || !/^[\w+/]/.test(body)) return false;
  if (body.endsWith("=")) return true;
  const share = (others: RegExp): number => body.replace(others, "").length / body.length;
  const hexShare = share(/[^\da-f,;:|_-]/gi);
  // Zero bytes, of which frames are full, are runs of A in base64 and of 0 in hex.
  const hasZeros =
    body.length >= 8 && body.length % 4 === 0 && body.includes("AAA") && !/00|\W/.test(body);
  return hexShare < 0.75 || ((hexShare < 1 || hasZeros) && share(/\D/g) < 0.25);
}

export function readBase64(quoted: string): Uint8Array {
  const text = blank(quoted, /^\s*["'`]|["'`]\s*$/g);
  const bad = text.search(/[^\w+/=\s-]|=(?=\s*[^=\s])/);
  if (bad >= 0) throw unexpected(text, bad, "base64");
  const bytes = fromBase64(text.replace(/\s/g, ""));
  if (bytes) return bytes;
  throw faultAt(text, text.trimEnd().length - 1, "The base64 has a character too many or too few");
}

const HEX_TOKEN = /[\s,;:|_\-[\](){}>"'`]+|(0x|\\x|%)?([\da-f]+)/iy;

export function readHex(text: string): Uint8Array {
  // Rust prints a list in hex without leading zeros.
  const isList = isBracketed(text) && text.includes(",");
  const bytes = new Uint8Array(text.length >> 1);
  let length = 0;
  for (let at = 0; at < text.length; at = HEX_TOKEN.lastIndex) {
    HEX_TOKEN.lastIndex = at;
    const match = HEX_TOKEN.exec(text);
    if (!match) throw notHex(text, at);
    const [, prefix, digits = ""] = match;
    const end = HEX_TOKEN.lastIndex;
    if (digits.length % 2 === 1 && !((prefix ?? isList) && digits.length === 1)) {
      if (/\w/.test(text.charAt(end))) throw notHex(text, end);
      throw faultAt(text, end - 1, "This hex digit has no partner; a byte takes two");
    }
    for (let i = 0; i < digits.length; i += 2)
      bytes[length++] = parseInt(digits.slice(i, i + 2), 16);
  }
  return bytes.slice(0, length);
}

/** Short base64 can have as many hex digits as hex with a slip in it, so it is not guessed. */
function notHex(text: string, offset: number): PilError {
  const mayBeBase64 = /^[\w+/-]+$/.test(text.trim()) && fromBase64(text.trim());
  const hint = mayBeBase64 ? "; if this is base64, choose that spelling" : undefined;
  return unexpected(text, offset, "a hex digit", hint);
}

const LIST_ITEM = /[^\s,;[\](){}]+/g;
const NUMBER = /^(?:-?\d+|0x[\da-f]+)$/i;

function isBracketed(text: string): boolean {
  return /^\s*[[({]/.test(text);
}

/** Numbers in brackets, as programs have them. A leading zero means hex, and so does `0x` on all. */
export function isDecimalList(text: string): boolean {
  const items = (isBracketed(text) && text.match(LIST_ITEM)) || [];
  const isNumbers = items.every((item) => NUMBER.test(item) && !/^0\d/.test(item));
  return isNumbers && items.some((item) => !/x/i.test(item));
}

/** Java's bytes are signed. */
export function readDecimals(text: string): Uint8Array {
  const repeat = /;(?= *\d+ *\])/.exec(text);
  if (repeat && text.indexOf(";") === repeat.index && !/\d[\s,]+\d/.test(text))
    throw faultAt(text, repeat.index, "This repeats a byte; write each one out");
  return Uint8Array.from(text.matchAll(LIST_ITEM), ({ 0: item, index }) => {
    if (NUMBER.test(item) && Number(item) >= -128 && Number(item) <= 255) return Number(item);
    throw faultAt(text, index, `Expected a byte from 0 to 255, found ${item.slice(0, 20)}`);
  });
}

const BYTE_STRING = /^[\s(]*b(["'])(.*)\1[\s);]*$/d;
const ESCAPES: Partial<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "\0" };

/** The bytes of `b"…"`, as Python and Rust write it, if the text is that. */
export function readByteString(text: string): Uint8Array | undefined {
  const [start, end] = BYTE_STRING.exec(text)?.indices?.[2] ?? [];
  if (start === undefined) return undefined;
  const pieces = text.slice(start, end).matchAll(/\\x([\da-fA-F]{2})|\\([nrt\\'"]|0(?![0-7]))|./g);
  return Uint8Array.from(pieces, ({ 0: piece, 1: hex, 2: escaped, index }) => {
    if (hex) return parseInt(hex, 16);
    if (escaped) return (ESCAPES[escaped] ?? escaped).charCodeAt(0);
    if (piece !== "\\" && piece <= "~") return piece.charCodeAt(0);
    throw unexpected(text, start + index, "ASCII or an escape such as \\x00");
  });
}
