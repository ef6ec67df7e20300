import { ConvertError, decodeText, identifyFile, openFile, parseFileName } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { readPasted, type Spelling } from "@pilpack/core/explain";
import type { Input, Mistake, Reading, Report } from "./contract.js";
import { attempt } from "./faults.js";

/** The library's limit on one PAC. A tab has no room for much more. */
const MOST_BYTES = 256 << 20;
const CHUNK_BYTES = 1 << 18;
/** The characters that are shown on each side of a bad one. */
const AROUND = 14;

/** How much of a file tells text from bytes. */
export const SAMPLE_BYTES = 4096;

/** Whether a file's name says that it is bytes, whatever they look like. */
export function isNamedBinary({ name }: File): boolean {
  return /\.(pil|pac|bin|cbor)$/i.test(name);
}

/** Refuses what is too large to hold. */
function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new ConvertError("file", "this is over 256 MiB; the pil command reads any size");
}

/** Refuses a file that is too large, or that the browser will no longer read. */
export async function checkFile(file: Blob): Promise<void> {
  const isReadable = await file
    .slice(0, 1)
    .arrayBuffer()
    .then(Boolean, () => false);
  if (!isReadable)
    throw new ConvertError(
      "file",
      "this file has changed or moved since it was opened; open it again",
    );
  checkSize(file.size);
}

/** The refusal of a file as a sentence. */
export function sentenceOf({ summary, file }: ConvertError): string {
  // The page shows which file it is.
  const clause = file ? summary.slice(`${file}: `.length) : summary;
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}

/** A file's text, by the rules of the `pil` command. Bytes that are not text are refused. */
export async function textOf(file: Blob): Promise<string> {
  try {
    return decodeText(await file.arrayBuffer());
  } catch (error) {
    if (!(error instanceof ConvertError)) throw error;
    throw new Error(`The file cannot be read at ${error.summary}.`, { cause: error });
  }
}

/** Bytes, and how their text spelt them if they came as text. */
export interface Loaded extends Pick<Report, "gzip"> {
  readonly bytes: Uint8Array;
  readonly spelling?: Spelling;
  readonly isNamedPac?: boolean;
}

/** The bytes that some text spells, or those of a file. A file of hex or base64 counts as text. */
export async function bytesOf(
  { text, file }: Input,
  format?: Reading["format"],
): Promise<Loaded | Mistake> {
  if (!file) return parse(text, format);
  try {
    await checkFile(file);
    const { bytes, gzip } = await contentOf(file);
    const isText = /text|json/.test(identifyFile(bytes.subarray(0, SAMPLE_BYTES)));
    const isNamedPac = parseFileName(file.name).format === "pac";
    if (!isText || isNamedBinary(file)) return { bytes, gzip, isNamedPac };
    const spelt = parse(decodeText(bytes), format);
    return gzip?.isBroken ? { ...spelt, gzip } : spelt;
  } catch (error) {
    if (!(error instanceof ConvertError)) throw error;
    return { message: sentenceOf(error), from: 0, to: 0 };
  }
}

/** A file's content. Of gzip that is damaged or cut short, that is what comes before the fault. */
async function contentOf(file: File): Promise<Loaded> {
  const isGzipped = identifyFile(await file.slice(0, SAMPLE_BYTES).arrayBuffer()) === "gzip";
  const content = new Gatherer();
  let isBroken = false;
  try {
    for await (const chunk of (await openFile(file)).chunks) content.add(chunk);
  } catch (error) {
    checkSize(content.length);
    if (!(error instanceof ConvertError) || content.length === 0) throw error;
    isBroken = true;
  }
  const gzip = isGzipped ? { stored: file.size, isBroken } : undefined;
  return { bytes: await content.bytes(), gzip };
}

/** A file in pieces. */
export async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}

/** Collects chunks into one array, unless they are too many bytes to hold. */
export class Gatherer {
  length = 0;
  readonly #parts: Uint8Array<ArrayBuffer>[] = [];

  readonly add = (chunk: Uint8Array): void => {
    checkSize((this.length += chunk.length));
    this.#parts.push(chunk as Uint8Array<ArrayBuffer>);
  };

  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await new Blob(this.#parts).arrayBuffer());
  }
}

function parse(text: string, format: Reading["format"]): Loaded | Mistake {
  const pasted = attempt(() => readPasted(text, format));
  if (!(pasted instanceof PilError)) return pasted;
  const from = pasted.offset ?? 0;
  const width = (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  const to = from + width;
  const [before, after] = [
    text.slice(Math.max(from - AROUND, 0), from),
    text.slice(to, to + AROUND),
  ];
  return { message: pasted.detail, from, to, excerpt: [before, text.slice(from, to), after] };
}
