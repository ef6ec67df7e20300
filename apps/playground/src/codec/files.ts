import { ConvertError, decodeText, identifyFile, openFile } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { readPasted, type Spelling } from "@pilpack/core/explain";
import type { Input, Mistake, Reading } from "./contract.js";
import { attempt } from "./faults.js";

/** The library's limit on one PAC. A tab has no room for much more. */
const MOST_BYTES = 256 << 20;
const CHUNK_BYTES = 1 << 18;

/** How much of a file tells text from bytes. */
export const SAMPLE_BYTES = 4096;

/** Whether a file's name says that it is bytes, whatever they look like. */
export function isNamedBinary({ name }: File): boolean {
  return /\.(pil|pac|bin|cbor)$/i.test(name);
}

/** Refuses what is too large to hold. */
export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new ConvertError("file", "this is over 256 MiB; the pil command reads any size");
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
export interface Loaded {
  readonly bytes: Uint8Array;
  readonly spelling?: Spelling;
}

/** The bytes that some text spells, or those of a file. A file of hex or base64 counts as text. */
export async function bytesOf(
  { text, file }: Input,
  format?: Reading["format"],
): Promise<Loaded | Mistake> {
  if (!file) return parse(text, format);
  try {
    checkSize(file.size);
    const content = new Gatherer();
    for await (const chunk of (await openFile(file)).chunks) content.add(chunk);
    const bytes = await content.bytes();
    const isText = /text|json/.test(identifyFile(bytes.subarray(0, SAMPLE_BYTES)));
    return isText && !isNamedBinary(file) ? parse(decodeText(bytes), format) : { bytes };
  } catch (error) {
    if (!(error instanceof ConvertError)) throw error;
    return { message: sentenceOf(error), from: 0, to: 0 };
  }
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
  return { message: pasted.detail, from, to: from + width };
}
