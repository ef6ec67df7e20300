import { ConvertError, decodeText, type FileKind, identifyFile } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { parsePastedBytes } from "@pilpack/core/explain";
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

/** A file's text, by the rules of the `pil` command. Bytes that are not text are refused. */
export async function textOf(file: Blob): Promise<string> {
  try {
    return decodeText(await file.arrayBuffer());
  } catch (error) {
    if (!(error instanceof ConvertError)) throw error;
    throw new Error(`The file cannot be read at ${error.summary}.`, { cause: error });
  }
}

/** The same, with a refusal as a mistake to show. */
export function textOrMistake(file: File): Promise<string | Mistake> {
  return textOf(file).catch((error: unknown) => ({
    message: (error as Error).message,
    from: 0,
    to: 0,
  }));
}

const PURPOSES: Partial<Record<FileKind, Purpose>> = {
  json: "records",
  "json-definition": "definition-json",
  "cbor-definition": "definition-cbor",
};

/** Tells a Definition from records from bytes, by content, since names say little. */
export async function purposeOf(file: File): Promise<Purpose> {
  const couldBeDefinition = file.size <= MOST_DEFINITION_BYTES;
  const bytes = await (couldBeDefinition ? file : file.slice(0, SAMPLE_BYTES)).arrayBuffer();
  return PURPOSES[identifyFile(bytes)] ?? "bytes";
}

/** The bytes that some text spells, or those of a file. A file of hex or base64 counts as text. */
export async function bytesOf({ text, file }: Input): Promise<Uint8Array | Mistake> {
  if (!file) return parse(text);
  const refusal = tooLarge(file);
  if (refusal) return refusal;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isNamedBinary = /\.(pil|pac|bin|cbor)$/i.test(file.name);
  if (isNamedBinary || !/text|json/.test(identifyFile(bytes.subarray(0, SAMPLE_BYTES))))
    return bytes;
  const spelt = await textOrMistake(file);
  return typeof spelt === "string" ? parse(spelt) : spelt;
}

function parse(text: string): Uint8Array | Mistake {
  const bytes = attempt(() => parsePastedBytes(text));
  if (!(bytes instanceof PilError)) return bytes;
  const from = bytes.offset ?? 0;
  const width = (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  return { message: bytes.detail, from, to: from + width };
}
