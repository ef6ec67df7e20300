import { isUtf8 } from "node:buffer";
import { DataError, UsageError } from "../../terminal/exit.js";
import { quoted } from "../wording.js";
import { peek } from "./peek.js";

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const BYTE_ORDER_MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** Files that people mistake for text, by their first bytes. */
const NOT_TEXT = {
  "1f8b": "this is a gzip file; pipe it in through `gzip -dc`",
  "504b0304": "this is a zip file or a workbook; save the sheet as CSV",
  fffe0000: "this is UTF-32; save it as UTF-8",
};

/**
 * Decodes text chunk by chunk, without its byte-order mark. The mark decides the encoding, else
 * `encoding` does. Bytes that do not belong to it are refused, never replaced.
 */
export async function* decodeText(chunks: Chunks, encoding = "utf-8"): AsyncGenerator<string> {
  const { head, all } = await peek(chunks, (read) => Buffer.concat(read).length >= 4);
  const start = Buffer.concat(head, 4).toString("hex");
  const lookUp = (table: Record<string, string>): string | undefined =>
    Object.entries(table).find(([signature]) => start.startsWith(signature))?.[1];

  const refusal = lookUp(NOT_TEXT);
  if (refusal && Buffer.concat(head).length >= 4) throw new DataError(refusal);
  const decoder = decoderFor(lookUp(BYTE_ORDER_MARKS) ?? encoding);
  yield* decoder.encoding === "utf-8" ? decodeUtf8(all) : decodeOther(all, decoder);
}

/** Decodes a whole file as `decodeText` does. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  let text = "";
  for await (const part of decodeText([bytes])) text += part;
  return text;
}

/** The refusal of a file with NULs where its first characters should be. */
export function notText(): DataError {
  return new DataError(
    "this is not text in UTF-8; `pil unpack` reads a PAC, and --encoding utf-16le reads UTF-16",
  );
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(`${quoted(encoding)} is no encoding; try windows-1252 or utf-16le`);
  }
}

async function* decodeOther(chunks: Chunks, decoder: TextDecoder): AsyncGenerator<string> {
  const place = new Place();
  const decode = (chunk?: Uint8Array): string => {
    try {
      return place.pass(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw new DataError(`line ${place.line} or later: the text is not ${decoder.encoding}`);
    }
  };
  for await (const chunk of chunks) yield decode(chunk);
  yield decode();
}

/** Not a TextDecoder, which is slower on a stream and cannot say where it failed. */
async function* decodeUtf8(chunks: Chunks): AsyncGenerator<string> {
  const place = new Place();
  const decode = (bytes: Buffer): string => {
    const text = bytes.toString();
    const isStart = place.line === 1 && place.column === 1;
    if (isUtf8(bytes)) return place.pass(isStart ? text.replace(/^\ufeff/, "") : text);

    if (isStart && bytes.subarray(0, 16).includes(0)) throw notText();
    const mended = Buffer.from(text);
    const differs = mended.findIndex((byte, index) => byte !== bytes[index]);
    const before = place.pass(bytes.toString("utf8", 0, differs).replace(/\ufffd$/, ""));
    const context = before.slice(before.lastIndexOf("\n") + 1).slice(-24);
    throw new DataError(
      `line ${place.line}, column ${place.column}: the text after ${quoted(context)} is not UTF-8; ` +
        "save the file as UTF-8, or name its encoding, as in --encoding windows-1252",
    );
  };

  let carried = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([carried, chunk]);
    const end = endOfWholeCharacters(bytes);
    carried = bytes.subarray(end);
    yield decode(bytes.subarray(0, end));
  }
  yield decode(carried);
}

/** Where the last character starts, if it has several bytes and so may be incomplete. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  const tail = bytes.subarray(-3);
  const last = tail.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return last >= 0 && tail[last]! >= 0xc0 ? bytes.length - tail.length + last : bytes.length;
}

/** The line and column that follow the text seen so far. */
class Place {
  line = 1;
  column = 1;

  pass(text: string): string {
    let lineStart = 0;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", lineStart)) {
      this.line++;
      lineStart = at + 1;
    }
    this.column = (lineStart === 0 ? this.column : 1) + text.length - lineStart;
    return text;
  }
}

/** Whether the start of a file is text. Frames nearly always have a control byte or bad UTF-8. */
export function isText(start: Uint8Array): boolean {
  const bytes = Buffer.from(start.subarray(0, 4096));
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  // eslint-disable-next-line no-control-regex -- a terminal's colours may be in pasted text
  return text !== "" && !/(?![\t\n\r]|\x1b\[)[\p{Cc}\ufffd]/u.test(text);
}
