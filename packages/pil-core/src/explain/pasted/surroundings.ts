import { blank } from "./text.js";

// What gets copied along with bytes, from a terminal or from source code.

// eslint-disable-next-line no-control-regex -- colours that were copied from a terminal
const COLOUR = /\x1b\[[\d;]*m/g;

const PROMPTS = [
  /[^\s'"]{0,200}[$%❯]/, // $, and me@box:~$
  /\[[^\]\n]{1,200}\][$#]/, // [me@box tmp]$
  /[\w.-]{1,64}@\S{1,200}(?:#| \S{1,200} [$%])/, // root@box:/#, and me@box tmp %
  /(?:PS )?[A-Z]:\\[^>\n]{0,200}>/,
  /➜|>>>/,
];
/** A prompt alone, or with a command. Hex after it is no command. */
const PROMPT_LINE = new RegExp(
  String.raw`^(?:\(\S{1,64}\) )?(?:${PROMPTS.map(({ source }) => source).join("|")})(?: *$| (?![\da-fA-F ]*$).*)`,
  "gm",
);

/** Text without a terminal's colours and prompt lines, unless those are all that it has. */
export function withoutTerminal(pasted: string): string {
  const text = blank(pasted, COLOUR);
  const output = blank(text, PROMPT_LINE);
  return /\S/.test(output) ? output : text;
}

const COMMENT = /(?:#|\/\/).*|\/\*[^*]*\*\//g;
/** `const frame =`, `let frame: [u8; 6] =` or `unsigned char frame[] =`. */
const DECLARATION = /^\s*[a-z_][^=\n'"]{0,200}=(?=\s*[^\s=])/i;
const CONSTRUCTOR_WORDS = [
  /new\b|&|vec!|<Buffer\b|h(?=')/,
  /Uint8Array\(\d+\)(?=\s*\[)/,
  /\[(?:\d+|\.\.\.)?\](?:byte|uint8)\b|byte ?\[\]/,
  /(?:Uint8Array|Buffer|Vec|[Bb]ytes|bytearray|byteArrayOf)(?:(?:\.|::)\w+)?/,
];
const CONSTRUCTOR = new RegExp(
  String.raw`^\s*(?:(?:${CONSTRUCTOR_WORDS.map(({ source }) => source).join("|")})\s*){1,4}`,
);
/** Casts and suffixes, and the line in which `xxd -i` gives the length. */
const TRIMMINGS =
  /\(byte\)|(?<=[\da-fA-F])_?u8\b|\.to(?:_vec|Byte)\(\)|, ?["']hex["']|unsigned int \w+ = \d+;/g;

/** Text without the declaration and the constructor that a language puts before its bytes. */
export function withoutOpening(text: string): string {
  return blank(blank(text, DECLARATION), CONSTRUCTOR);
}

/** Text without any of the code around a list of bytes. */
export function withoutCode(text: string): string {
  return blank(withoutOpening(blank(text, COMMENT)), TRIMMINGS);
}
