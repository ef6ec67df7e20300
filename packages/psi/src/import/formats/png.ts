import CRC32 from "crc-32";
import { concat } from "../../container/bytes.js";
import { decode } from "../../container/text.js";
import { enforce, type Limits } from "../../limits.js";
import { fromBase64 } from "../source/file.js";

const [SIGNATURE_BYTES, FRAME_BYTES] = [8, 12];
const LATIN_1 = new TextDecoder("latin1");

/** A text in a PNG, and where its chunk is. */
export interface PngText {
  /** In lower case. */
  readonly keyword: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Whether a file begins as a PNG does. Its first byte is not UTF-8. */
export function isPng(head: string): boolean {
  return head.startsWith("\ufffdPNG");
}

/** The text chunks of a PNG, plain or compressed, and whether all of the file is sound. */
export async function pngTexts(
  png: Uint8Array,
  limits: Limits,
): Promise<{ texts: PngText[]; isDamaged: boolean }> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const texts: PngText[] = [];
  let [isDamaged, inflated] = [false, 0];
  const count = (bytes: number): void =>
    enforce(limits, "textBytes", (inflated += bytes), "The text in a PNG");
  for (let start = SIGNATURE_BYTES, end, type; type !== "IEND"; start = end) {
    end = start + FRAME_BYTES + (start + FRAME_BYTES > png.length ? 0 : view.getUint32(start));
    if (end > png.length) return { texts, isDamaged: true };
    type = String.fromCharCode(...png.subarray(start + 4, start + 8));
    if (!/^(tE|zT|iT)Xt$/.test(type)) continue;
    const data = png.subarray(start + 8, end - 4);
    const text = await textOf(type, data.subarray(data.indexOf(0) + 1), count);
    const keyword = LATIN_1.decode(data.subarray(0, Math.max(0, data.indexOf(0)))).toLowerCase();
    if (text !== undefined) texts.push({ keyword, text, start, end });
    isDamaged ||=
      text === undefined || CRC32.buf(png.subarray(start + 4, end - 4)) !== view.getInt32(end - 4);
  }
  return { texts, isDamaged };
}

/** The text that follows a chunk's keyword. */
async function textOf(
  type: string,
  rest: Uint8Array,
  count: (bytes: number) => void,
): Promise<string | undefined> {
  if (type === "tEXt") return LATIN_1.decode(rest);
  // An iTXt has two flags, a language and a translated keyword before its text.
  const from = type === "zTXt" ? 1 : rest.indexOf(0, rest.indexOf(0, 2) + 1) + 1;
  const stored = rest.subarray(from);
  const bytes = type === "zTXt" || rest[0] ? await inflate(stored, count) : stored;
  return bytes && (decode(bytes) ?? LATIN_1.decode(bytes));
}

async function inflate(
  bytes: Uint8Array,
  count: (bytes: number) => void,
): Promise<Uint8Array | undefined> {
  const reader = new Blob([bytes as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts: Uint8Array[] = [];
  for (let part; (part = await reader.read().catch(() => undefined));) {
    if (part.done) return concat(parts);
    count(part.value.length);
    parts.push(part.value);
  }
  return undefined;
}

/** The keywords under which a PNG holds a card, the one that wins first. */
export const CARD_KEYWORDS = ["ccv3", "chara"];

/** The JSON of a card's chunk, or "" if it holds none. */
export function cardJsonOf({ text }: PngText): string {
  return decode(fromBase64(text) ?? new Uint8Array()) ?? "";
}

/** The same picture without some of its texts, which are given in their order. */
export function withoutTexts(png: Uint8Array, texts: readonly PngText[]): Uint8Array {
  const kept = texts.map(({ start }, at) => png.subarray(texts[at - 1]?.end ?? 0, start));
  return concat([...kept, png.subarray(texts.at(-1)?.end ?? 0)]);
}
