import { faultAt, unexpected } from "./text.js";

// Dumps: lines of an offset, some bytes and perhaps those bytes as text, as xxd, hexdump, od,
// tcpdump and Wireshark write them.

const FIRST_LINE = /^\s*(?:0x)?([\da-f]{4,16})(:?)([ \t]+)([\da-f]+)(?=\s|$)/i;
const OFFSET = /^\s*(?:0x)?([\da-f]{4,16})(:?)(?=\s|$)[ \t]*/i;
/** The gap that some dumps leave after a line's eighth byte. */
const MIDDLE = /^(?:[\da-f]{2} ){8} (?=[\da-f]{2}(?:\s|$))/i;

/** Whether the text starts with an offset, and not with bytes. */
export function isDump(text: string): boolean {
  const [, offset = "", colon, gap = "", group = ""] = FIRST_LINE.exec(text) ?? [];
  if (colon) return true;
  if (/^0{6,7}$/.test(offset)) return true;
  if (group.length !== 2) return false;
  if (/^0{8,}$/.test(offset) || (gap !== " " && offset.endsWith("0"))) return true;
  const [first, second] = linesOf(text);
  return second !== undefined && follows(second, first!, 16);
}

/** A dump with spaces in place of its offsets and its text. Each offset must follow from the last. */
export function withoutColumns(text: string): string {
  const [start = "", , colon, , group = ""] = FIRST_LINE.exec(text) ?? [];
  if (!colon && group.length > 2) {
    const detail = "This dump shows words, whose bytes may be swapped; use xxd or hexdump -C";
    throw faultAt(text, start.length - group.length, detail);
  }
  let bare = "";
  let radixes = [16, 8, 10];
  let last: Line | undefined;
  for (const line of linesOf(text)) {
    const between = text.slice(bare.length, line.start);
    radixes = radixes.filter((radix) => !last || follows(line, last, radix));
    if (radixes.length === 0) {
      // A line that is no part of the dump, such as `*`, is the better reason.
      const stray = between.search(/\S/);
      if (stray >= 0) throw unexpected(text, bare.length + stray, "a hex digit");
      const detail = "This offset does not follow from the line above; bytes are missing or extra";
      throw faultAt(text, line.start, detail);
    }
    bare += between + line.bare;
    last = line;
  }
  return bare + text.slice(bare.length);
}

interface Line {
  readonly start: number;
  readonly offset: string;
  /** The line with only its bytes, and how many those are. */
  readonly bare: string;
  readonly count: number;
}

function follows(line: Line, last: Line, radix: number): boolean {
  return parseInt(line.offset, radix) === parseInt(last.offset, radix) + last.count;
}

function* linesOf(text: string): Generator<Line, void> {
  for (const { 0: line, index: start } of text.matchAll(/.+/g)) {
    const [margin, offset, colon] = OFFSET.exec(line) ?? [];
    if (!margin) continue;
    const rest = line.slice(margin.length);
    const half = colon ? "" : (MIDDLE.exec(rest)?.[0] ?? "");
    const bytes = half + rest.slice(half.length).split(/ {2}|[\t|>#]/, 1)[0]!;
    const bare = (" ".repeat(margin.length) + bytes).padEnd(line.length);
    const count = bytes.replaceAll(" ", "").length >> 1;
    yield { start, offset: offset!, bare, count };
  }
}
