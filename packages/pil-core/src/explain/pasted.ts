import { describe } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import { fromBase64 } from "../json/binary.js";

/** How pasted text spells its bytes. */
export type PastedFormat = "hex" | "base64";

/** What a language prints before a list of bytes, up to its opening bracket. */
const OPENING =
  /^\s*(?:<Buffer\b|(?:new )?(?:Uint8Array|Buffer)(?:\.from|\.of)?(?:\(\d+\))?|\[\]byte|vec!|&|h(?='))/;
const COMMENT = /(?:#|\/\/).*/g;
const HEX_TOKEN = /[\s,;:|_\-[\](){}>"'`]+|(0x|\\x|%)?([\da-f]+)/iy;

const XXD = /^\s*[\da-f]{8}: /i;
const OD_OR_HEXDUMP = /^\s*(?:0{7} [\da-f]{2}\s|[\da-f]{8} {2}[\da-f]{2} .*\|)/i;

/**
 * The bytes of pasted text: hex in any usual spelling (annotated hex, `xxd` and `hexdump -C`
 * included), a printed list of decimal bytes, a Python bytes literal, or base64. Text that could be
 * either is hex, unless `format` says otherwise. An error's `offset` is that of the bad character.
 */
export function parsePastedBytes(pasted: string, format?: PastedFormat): Uint8Array {
  // eslint-disable-next-line no-control-regex -- colours that were copied from a terminal
  const text = blank(pasted, /\x1b\[[\d;]*m/g);
  if (format === "base64") return readBase64(text);
  const python = /^\s*b(["'])(.*)\1\s*$/d.exec(text);
  if (python) return readPython(text, ...python.indices![2]!);
  if (!format && looksLikeBase64(text)) return readBase64(text);
  const bare = blank(blank(withoutDumpColumns(text), COMMENT), OPENING);
  return !format && isDecimalList(bare) ? readDecimals(bare) : readHex(bare);
}

/** Spaces in place of what is left out keep every offset true. */
function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => match.replace(/[^\n]/g, " "));
}

function withoutDumpColumns(text: string): string {
  if (XXD.test(text)) return blank(blank(text, /(?<=[\da-f]) {2}.*/gi), /^ *[\da-f]{8}:/gim);
  return OD_OR_HEXDUMP.test(text) ? blank(text, /^ *[\da-f]{7,8}\b|\|.*/gim) : text;
}

/** Hex with a slip of the finger is often valid base64, but it has far more digits than that. */
function looksLikeBase64(text: string): boolean {
  const body = text.trim().replace(/^(["'`])(.*)\1$/s, "$2");
  if (
    /[ \t#]|^0x/i.test(
      body
        .split("\n")
        .map((line) => line.trim())
        .join(""),
    ) ||
    !/^[\w+/]/.test(body)
  )
    return false;
  if (body.endsWith("=")) return true;
  const share = (others: RegExp): number => body.replace(others, "").length / body.length;
  const hexShare = share(/[^\da-f\s,;:|_-]/gi);
  return hexShare < 0.75 || (hexShare < 1 && share(/\D/g) < 0.25);
}

function readBase64(quoted: string): Uint8Array {
  const text = blank(quoted, /^\s*["'`]|["'`]\s*$/g);
  const bad = text.search(/[^\w+/=\s-]|=(?=\s*[^=\s])/);
  if (bad >= 0) throw unexpected(text, bad, "base64");
  const bytes = fromBase64(text.replace(/\s/g, ""));
  if (bytes) return bytes;
  throw faultAt(text, text.trimEnd().length - 1, "The base64 has a character too many or too few");
}

function readHex(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length >> 1);
  let length = 0;
  for (let at = 0; at < text.length; at = HEX_TOKEN.lastIndex) {
    HEX_TOKEN.lastIndex = at;
    const match = HEX_TOKEN.exec(text);
    if (!match) throw unexpected(text, at, "a hex digit");
    const [, prefix, digits = ""] = match;
    const end = HEX_TOKEN.lastIndex;
    if (digits.length % 2 === 1 && !(prefix && digits.length === 1)) {
      if (/\w/.test(text.charAt(end))) throw unexpected(text, end, "a hex digit");
      throw faultAt(text, end - 1, "This hex digit has no partner; a byte takes two");
    }
    for (let i = 0; i < digits.length; i += 2)
      bytes[length++] = parseInt(digits.slice(i, i + 2), 16);
  }
  return bytes.slice(0, length);
}

/** Numbers in brackets, as JavaScript, Go and Rust print bytes. A leading zero means hex. */
function isDecimalList(text: string): boolean {
  return /^\s*[[({]/.test(text) && !/[^\d\s,;[\](){}]|\b0\d/.test(text);
}

function readDecimals(text: string): Uint8Array {
  return Uint8Array.from(text.matchAll(/\d+/g), ({ 0: digits, index }) => {
    if (Number(digits) <= 255) return Number(digits);
    throw faultAt(text, index, `Expected a byte from 0 to 255, found ${digits.slice(0, 20)}`);
  });
}

const PYTHON_ESCAPES: Partial<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

function readPython(text: string, start: number, end: number): Uint8Array {
  const pieces = text.slice(start, end).matchAll(/\\x([\da-fA-F]{2})|\\([nrt\\'"])|./g);
  return Uint8Array.from(pieces, ({ 0: piece, 1: hex, 2: escaped, index }) => {
    if (hex) return parseInt(hex, 16);
    if (escaped) return (PYTHON_ESCAPES[escaped] ?? escaped).charCodeAt(0);
    if (piece !== "\\" && piece <= "~") return piece.charCodeAt(0);
    throw unexpected(text, start + index, "ASCII or an escape such as \\x00");
  });
}

const HINTS: Partial<Record<string, string>> = {
  "*": "; dump with -v, so that no line is left out",
  "…": "; bytes were left out here",
};

function unexpected(text: string, offset: number, expected: string): PilError {
  const found = String.fromCodePoint(text.codePointAt(offset)!);
  const hint = HINTS[found] ?? "";
  return faultAt(text, offset, `Expected ${expected}, found ${describe(found)}${hint}`);
}

function faultAt(text: string, offset: number, detail: string): PilError {
  const lines = text.slice(0, offset).split("\n");
  const place = `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  return new PilError("invalid", "pasted-bytes", `${place}: ${detail}`, { offset });
}
