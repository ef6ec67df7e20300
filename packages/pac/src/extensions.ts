import {
  bytesOf,
  checkOptions,
  extendedSize,
  invalid,
  malformed,
  overLimit,
  readExtended,
  writeExtended,
} from "@pilpack/core/scan";
import { setU32, u32 } from "./envelope.js";

/** An application's own entry in a PAC's header. */
export interface Extension {
  /** A U32. Type 1 is the source name, which is given and read as `source`. */
  readonly type: number;
  readonly bytes: Uint8Array;
  /** Whether a reader that does not support the type must refuse the PAC. False by default. */
  readonly required?: boolean | undefined;
  /** A U16. 0 by default, which is the only version that a reader supporting the type accepts. */
  readonly version?: number | undefined;
}

/** An extension as it lies in a header. */
export interface Entry {
  readonly type: number;
  readonly version: number;
  readonly required: boolean;
  readonly start: number;
  readonly bytesStart: number;
  readonly end: number;
}

/** The extension type of the source name. */
export const SOURCE = 1;
/** The extension type of the Definition's exact CBOR. */
export const DEFINITION = 0x70696c01;
/** The extension type of the PAC's CRC-32. */
export const CHECKSUM = 0x70696c02;
/** The extension types that this package handles itself, and their names. */
export const OWN_EXTENSIONS: ReadonlyMap<number, string> = new Map([
  [SOURCE, "source"],
  [DEFINITION, "Definition"],
  [CHECKSUM, "checksum"],
]);
/** Where the count of extensions stands. */
export const EXTENSIONS_START = 64;
/** Far more than any binding defines, and few enough that a header cannot exhaust the heap. */
const MOST_EXTENSIONS = 1 << 17;

/** Reads a count or length that must lie, with that many bytes after it, inside the header. */
export function readLength(pac: Uint8Array, at: number, headerEnd: number, what: string): number {
  const length = readExtended(pac, at, headerEnd);
  if (length >= 0 && at + extendedSize(length) + length <= headerEnd) return length;
  throw malformed(
    "pac-header",
    `The header ends at ${headerEnd}, inside ${what}`,
    Math.min(at, headerEnd),
  );
}

function checkCount(count: number): void {
  if (count <= MOST_EXTENSIONS) return;
  throw overLimit("extension-limit", `A PAC may have ${MOST_EXTENSIONS} extensions, not ${count}`);
}

/** Validates the extensions into `entries`, and returns their end. */
export function readExtensions(pac: Uint8Array, headerEnd: number, entries: Entry[]): number {
  const count = readLength(pac, EXTENSIONS_START, headerEnd, "the extensions");
  checkCount(count);
  let start = EXTENSIONS_START + extendedSize(count);
  const seen = count > 1 ? new Set<number>() : undefined;
  while (entries.length < count) {
    const length = readLength(pac, start + 8, headerEnd, "an extension");
    const type = u32(pac, start);
    const flags = u32(pac, start + 4) >>> 16;
    if (flags > 1) {
      throw malformed("extension-flags", `Expected flags of 0 or 1, found ${flags}`, start + 6);
    }
    if (seen?.has(type)) {
      throw malformed("extension-duplicate", `Extension ${type} appears twice`, start);
    }
    seen?.add(type);
    const bytesStart = start + 8 + extendedSize(length);
    const version = u32(pac, start + 4) & 0xffff;
    entries.push({
      type,
      version,
      required: flags === 1,
      start,
      bytesStart,
      end: bytesStart + length,
    });
    start = bytesStart + length;
  }
  return start;
}

/** Refuses an extension that this reader must understand and does not. */
export function checkSupport(entry: Entry, supported: boolean): void {
  const { type, version, required, start } = entry;
  if (supported && version !== 0) {
    const detail = `Expected version 0 of extension ${type}, found ${version}`;
    throw malformed("extension-version", detail, start + 4);
  }
  if (required && !supported) {
    const detail = `Extension ${type} is required; list it in supportedExtensions if you handle it`;
    throw malformed("extension-required", detail, start);
  }
}

const EXTENSION_RULES = {
  type: { min: 0, max: 0xffffffff },
  bytes: "any",
  required: "boolean",
  version: { min: 0, max: 0xffff },
} as const;

const NO_EXTENSIONS = new Uint8Array(extendedSize(0));

/** Our own extensions, the source name and the caller's others, as they are to stand in a header. */
export function encodeExtensions(
  own: readonly Extension[],
  source: string | undefined,
  others: readonly Extension[] = [],
): Uint8Array {
  if (source === undefined && own.length + others.length === 0) return NO_EXTENSIONS;
  const types = new Set(OWN_EXTENSIONS.keys());
  const extensions = Array.from(others, (extension): Extension => {
    const { type, bytes } = checkOptions(extension, EXTENSION_RULES);
    if (type === undefined || bytes === undefined)
      throw invalid("argument", "An extension needs a type and bytes");
    if (types.has(type))
      throw invalid("argument", `Extension ${type} is given twice, or is pilpack's own`);
    types.add(type);
    return { ...extension, bytes: bytesOf(bytes) };
  });
  if (source !== undefined) {
    if (!source.isWellFormed())
      throw invalid("argument", "Expected a source without a lone surrogate");
    extensions.unshift({ type: SOURCE, bytes: new TextEncoder().encode(source) });
  }
  extensions.unshift(...own);
  checkCount(extensions.length);

  const sizeOf = ({ bytes: { length } }: Extension): number => 8 + extendedSize(length) + length;
  const encoded = new Uint8Array(
    extensions.reduce((sum, each) => sum + sizeOf(each), extendedSize(extensions.length)),
  );
  let at = writeExtended(encoded, 0, extensions.length);
  for (const { type, version = 0, required, bytes } of extensions) {
    setU32(encoded, at, type);
    setU32(encoded, at + 4, version | (required ? 1 << 16 : 0));
    at = writeExtended(encoded, at + 8, bytes.length);
    encoded.set(bytes, at);
    at += bytes.length;
  }
  return encoded;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The text of the source name's extension. */
export function readSource(pac: Uint8Array, { bytesStart, end }: Entry): string {
  try {
    // A copy, because browsers refuse to decode shared and resizable memory.
    return utf8.decode(new Uint8Array(pac.subarray(bytesStart, end)));
  } catch {
    throw malformed(
      "utf8",
      "Expected a source name, found bytes that are not valid UTF-8",
      bytesStart,
    );
  }
}
