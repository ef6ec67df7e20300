import { ConvertError } from "../../errors.js";
import { type FastPath, PIECE_BYTES } from "../../fast/read/fast-path.js";
import type { TextOptions } from "../../options.js";
import { peek } from "../../file/streams.js";
import { type ByteSource, peekBytes, piecesIn } from "../../file/chunks.js";
import { type FileKind, identifyFile } from "../../file/kind.js";
import { parseFileName } from "../../file/name.js";
import { contentOf } from "../../file/open.js";
import { ChunkDecoder, markedEncoding } from "../../file/text.js";
import { mayBeWrapping, wrappingIn } from "./wrapping.js";

/** A file of records, as text. */
export interface OpenedText {
  text: AsyncGenerator<string, void>;
  isTable: boolean;
}

/** Files that people mistake for text. */
const NOT_TEXT: Partial<Record<FileKind, string>> = {
  pac: "this is a PAC already, not records as text",
  gzip: "this file was gzipped twice",
  orc: "this is ORC, which is not supported; convert it to Parquet",
  avro: "this is Avro, which is not supported; convert it to Parquet",
  zip: "this is a zip file or a workbook; save the sheet as CSV",
  png: "this is a picture",
  parquet: "this is Parquet, not records as text",
  arrow: "this is Arrow, not records as text",
  zstd: "this file is compressed with zstd; decompress it first",
  "utf-32": "this is UTF-32; save it as UTF-8",
};

/** Decodes a file of records, and finds its format from the options, its name or its start. */
export async function openText(
  source: ByteSource,
  options: TextOptions,
  fastPath?: FastPath,
): Promise<OpenedText> {
  const { head, resume, close } = await peek(
    textOf(source, options, fastPath),
    (read) => /\S/.test(read.at(-1) ?? "") && !mayBeWrapping(read.join("")),
  );
  const named = options.format ?? parseFileName(options.fileName ?? "").format ?? "";
  const isJson = named.startsWith("json") || /^\s*[[{]/.test(head.join(""));
  const isTable = named === "csv" || named === "tsv" || !isJson;
  const isCalledTable = options.format === "csv" || options.format === "tsv";
  const wrapping = isCalledTable ? undefined : wrappingIn(head.join(""));
  if (wrapping) {
    await close();
    throw wrapping;
  }
  if (isTable && options.path !== undefined) {
    await close();
    throw new ConvertError("option", "a path leads into JSON, and this is a table");
  }
  return { text: resume(), isTable };
}

async function* textOf(
  source: ByteSource,
  { encoding, bookmark }: TextOptions,
  fastPath?: FastPath,
): AsyncGenerator<string, void> {
  const { start, resume, close } = await peekBytes(
    contentOf(source, bookmark && Infinity),
    (read) => read.length >= 4,
  );
  try {
    checkIsText(start, encoding);
    const decoder = new ChunkDecoder(start, encoding);
    const fast = decoder.isUtf8 ? fastPath : undefined;
    if (bookmark) [bookmark.decoder, bookmark.fastPath] = [decoder, fast];
    for await (const chunk of resume()) {
      if (!fast) {
        for (const piece of piecesIn(chunk, PIECE_BYTES)) yield decoder.push(piece);
        continue;
      }
      fast.feed(chunk);
      for (let text; (text = fast.nextText(decoder)) !== undefined;) yield text;
      // What the fast path has made of the chunk is passed on with the next text.
      yield "";
    }
    if (fast) yield fast.rest(decoder);
    yield decoder.end();
  } finally {
    await close();
  }
}

function checkIsText(start: Uint8Array, encoding: string | undefined): void {
  const refusal = NOT_TEXT[identifyFile(start.subarray(0, 64))];
  if (refusal) throw new ConvertError("file", refusal);
  if ((encoding ?? markedEncoding(start)) !== undefined || !start.subarray(0, 4).includes(0))
    return;
  const wide = start[0] === 0 ? "utf-16be" : "utf-16le";
  throw new ConvertError("file", "this is not text in UTF-8", {
    choices: [{ options: { encoding: wide }, outcome: "reads it, if it is UTF-16" }],
  });
}
