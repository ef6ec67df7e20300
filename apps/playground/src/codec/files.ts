import { PilError } from "@pilpack/core";
import { parsePastedBytes } from "@pilpack/core/explain";
import { identify } from "@pilpack/pac/explain";
import type { Input, Mistake } from "./contract.js";
import { attempt } from "./faults.js";

/** The library's limit on one PAC. A tab has no room for much more. */
const MOST_BYTES = 256 << 20;
/** How much of a file tells text from bytes. */
const SAMPLE_BYTES = 4096;
/** The library's limit on a Definition. */
const MOST_DEFINITION_BYTES = 16 << 20;

/** What a file is for. */
export type Purpose = "bytes" | "records" | "definition-json" | "definition-cbor";

/** A refusal of a file that is too large to hold, or undefined. */
export function tooLarge({ size }: File): Mistake | undefined {
  if (size <= MOST_BYTES) return undefined;
  return { message: "The file is over 256 MiB. The pil command reads any size.", from: 0, to: 0 };
}

/** A file's text, in UTF-8 or in the UTF-16 that PowerShell saves. */
export async function textOf(file: Blob, { fatal = false } = {}): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding, { fatal }).decode(bytes);
}

/** The start of a file, if it is text. */
async function sampleOf(file: File): Promise<string | undefined> {
  const sample = await textOf(file.slice(0, SAMPLE_BYTES));
  // The sample may end inside a character.
  const judged = file.size > SAMPLE_BYTES ? sample.slice(0, -1) : sample;
  return /[^\P{Cc}\s]|\ufffd/u.test(judged) ? undefined : sample;
}

/** Tells a Definition from records from bytes, by content, since names say little. */
export async function purposeOf(file: File): Promise<Purpose> {
  const sample = await sampleOf(file);
  if (sample === undefined) {
    if (file.size > MOST_DEFINITION_BYTES) return "bytes";
    const bytes = new Uint8Array(await file.arrayBuffer());
    return identify(bytes) === "definition" ? "definition-cbor" : "bytes";
  }
  if (!/^\s*(\[\s*)?\{\s*["}]/.test(sample)) return "bytes";
  const text = file.size > MOST_DEFINITION_BYTES ? "" : await textOf(file);
  const isDefinition = /^\s*\{/.test(text) && /"pil"\s*:/.test(text) && /"fields"\s*:/.test(text);
  return isDefinition ? "definition-json" : "records";
}

/** The bytes that some text spells, or those of a file. A file of hex or base64 counts as text. */
export async function bytesOf({ text, file }: Input): Promise<Uint8Array | Mistake> {
  if (!file) return parse(text);
  const refusal = tooLarge(file);
  if (refusal) return refusal;
  const isText = !/\.(pil|pac|bin|cbor)$/i.test(file.name) && (await sampleOf(file)) !== undefined;
  return isText ? parse(await textOf(file)) : new Uint8Array(await file.arrayBuffer());
}

function parse(text: string): Uint8Array | Mistake {
  const bytes = attempt(() => parsePastedBytes(text));
  if (!(bytes instanceof PilError)) return bytes;
  const from = bytes.offset ?? 0;
  const width = (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  return { message: bytes.detail, from, to: from + width };
}
