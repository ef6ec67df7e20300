import type { Bytes } from "@pilpack/core";
import { bytesOf, viewOf } from "@pilpack/core/scan";
import { identify } from "@pilpack/pac/explain";
import { startsWith } from "./chunks.js";
import { decodeLoosely } from "./text.js";

/** What a file is. Frames have no signature, so they are `binary`; a table is `text`. */
export type FileKind =
  | "pac"
  | "cbor-definition"
  | "json-definition"
  | "json"
  | "text"
  | "gzip"
  | keyof typeof SIGNATURES
  | "binary";

const SIGNATURES = {
  zip: "PK\x03\x04",
  png: "\x89PNG",
  parquet: "PAR1",
  arrow: "ARROW1",
  orc: "ORC",
  avro: "Obj\x01",
  zstd: "\x28\xb5\x2f\xfd",
  "utf-32": "\xff\xfe\0\0",
};

/** This much of a file tells text from bytes. */
const SAMPLE_BYTES = 4096;

/** Enough to tell gzip from a PAC whose length is spelt like gzip's signature. */
export const GZIP_SIGN_BYTES = 20;

/**
 * Tells what a file is by its content. Its start is enough, but for a Definition: the start of
 * that may pass for `json` or `binary`.
 */
export function identifyFile(file: Bytes): FileKind {
  const bytes = bytesOf(file);
  const start = decodeLoosely(bytes.subarray(0, SAMPLE_BYTES));
  if (looksLikeText(start))
    return /^\s*(?:\[\s*)?\{\s*["}]/.test(start) ? kindOfJson(bytes) : "text";
  if (isGzip(bytes)) return "gzip";
  if (isArrowStream(bytes)) return "arrow";
  const ours = identify(bytes);
  if (ours !== "frames") return ours === "definition" ? "cbor-definition" : "pac";
  if (isOldArrowStream(bytes) || startsWith(bytes, "FEA1")) return "arrow";
  if (startsWith(bytes, "PARE")) return "parquet";
  const signed = Object.entries(SIGNATURES).find(([, signature]) => startsWith(bytes, signature));
  return (signed?.[0] as FileKind | undefined) ?? "binary";
}

/** Whether these bytes start text of any kind. */
export function isText(start: Uint8Array): boolean {
  return looksLikeText(decodeLoosely(start.subarray(0, SAMPLE_BYTES)));
}

/** Frames may start with any bytes, so more of the header is checked than its signature. */
export function isGzip(start: Uint8Array): boolean {
  if (!startsWith(start, "\x1f\x8b\x08") || start.length < 10) return false;
  const [flags, effort, system] = [start[3]!, start[8]!, start[9]!];
  const isHeader = flags < 32 && [0, 2, 4].includes(effort) && (system < 20 || system === 255);
  return isHeader && identify(start.subarray(0, GZIP_SIGN_BYTES)) === "frames";
}

/** It has no signature, but a mark, the length of its schema in eights, and a small offset in fours. */
function isArrowStream(start: Uint8Array): boolean {
  const [length = 1, offset = 1] = [start[4], start[8]];
  const isSmall = startsWith(start.subarray(9), "\0\0\0") && offset > 0;
  return startsWith(start, "\xff\xff\xff\xff") && length % 8 === 0 && offset % 4 === 0 && isSmall;
}

/** Before Arrow 0.15 it had no mark. The header of its first message then has to say that it is a schema. */
function isOldArrowStream(start: Uint8Array): boolean {
  const integerAt = (at: number): number =>
    at + 4 <= start.length ? viewOf(start).getInt32(at, true) : NaN;
  const table = 4 + integerAt(4);
  const slots = table >= 16 && table <= 40 ? table - integerAt(table) : NaN;
  return (
    integerAt(0) % 4 === 0 && slots >= 8 && slots < table && start[table + start[slots + 6]!] === 1
  );
}

/** Frames nearly always have a control byte or bad UTF-8. A terminal's colours may be in text. */
function looksLikeText(start: string): boolean {
  // eslint-disable-next-line no-control-regex -- see above
  return start !== "" && !/(?![\t\n\f\r]|\x1b\[)[\p{Cc}\ufffd]/u.test(start);
}

function kindOfJson(bytes: Uint8Array): FileKind {
  const text = decodeLoosely(bytes);
  const signs = [/^\s*\{/, /"pil"\s*:/, /"fields"\s*:/];
  return signs.every((sign) => sign.test(text)) ? "json-definition" : "json";
}
