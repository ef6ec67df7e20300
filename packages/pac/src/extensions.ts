import {
  copyBytes,
  expectBytes,
  expectIterable,
  extendedSize,
  invalid,
  malformed,
  mismatch,
  overLimit,
  readExtended,
  wholeNumber,
  writeExtended,
  writeText,
  written,
  type Sink,
} from "@pilpack/core/scan";
import { u32 } from "./envelope.js";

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

/** The source name and other extensions, as they are to stand in a header. */
export function encodeExtensions(source: unknown, others: Iterable<Extension> = []): Uint8Array {
  const extensions = [...expectIterable(others)];
  const types = new Set([SOURCE]);
  for (const extension of extensions) {
    const type = wholeNumber("type", (extension as Extension | null)?.type ?? NaN, 0, 0xffffffff);
    if (types.has(type)) {
      throw invalid("argument", `Extension ${type} is given twice, or is the source's`);
    }
    types.add(type);
  }
  if (source !== undefined) {
    if (typeof source !== "string") throw mismatch("source to be text", source, "argument");
    extensions.unshift({ type: SOURCE, bytes: written((sink) => writeText(sink, 0, source)) });
  }
  checkCount(extensions.length);
  return written((sink) =>
    extensions.reduce(
      (at, extension) => writeExtension(sink, at, extension),
      writeExtended(sink.view, 0, extensions.length),
    ),
  );
}

function writeExtension(sink: Sink, at: number, extension: Extension): number {
  const { type, version = 0, required, bytes } = extension;
  const { length } = expectBytes(bytes);
  sink.reserve(at + 8 + extendedSize(length) + length);
  sink.view.setUint32(at, type, true);
  sink.view.setUint16(at + 4, wholeNumber("version", version, 0, 0xffff), true);
  sink.view.setUint16(at + 6, required ? 1 : 0, true);
  return copyBytes(bytes, 0, length, sink.bytes, writeExtended(sink.view, at + 8, length));
}
