import { identityOf } from "#disk";
import { readPacs } from "@pilpack/compression";
import { isFaultOfData } from "../errors.js";
import { LF } from "../fast/bytes.js";
import { InputFile } from "../file/input.js";
import { parseFileName } from "../file/name.js";
import { ChunkDecoder } from "../file/text.js";
import type { ReadingOptions } from "../job.js";
import { faultIn, linesIn } from "./lines.js";
import { isOfLog } from "./versions.js";

/** A stream that has no line of JSON in its first so many bytes is of another format. */
const START_BYTES = 2 ** 16;

/** The usual name of a file's encoding, unless it is not text. */
export async function encodingOf(
  file: InputFile,
  options: ReadingOptions,
): Promise<string | undefined> {
  if (await file.binaryFormat()) return undefined;
  return new ChunkDecoder(await file.start(), options.encoding).encoding;
}

/** Whether the options and a file's name leave it open that it has JSON Lines. */
export function mayBeJsonLines({ name = "" }: InputFile, options: ReadingOptions): boolean {
  const { from, path, fields } = options;
  const format = from ?? parseFileName(name).format ?? "jsonl";
  return format.startsWith("json") && (path ?? fields) === undefined;
}

/** Whether a stream of text is JSON Lines for the log at `path`. It waits for no more of it than it must. */
export async function isForLog(
  file: InputFile,
  path: string,
  options: ReadingOptions,
): Promise<boolean> {
  if (!mayBeJsonLines(file, options)) return false;
  const isDocument = (bytes: Uint8Array): boolean =>
    /^\s*(?:\{|\[\s*(?:[{\]]|$))/.test(textOf(bytes));
  // What a service prints as it fails to start must not be added to its log as a table.
  if (!isDocument(await file.start()) && (options.from ?? (await isLog(path)))) return true;
  const isArray = (bytes: Uint8Array): boolean => /^\s*\[\s*\{/.test(textOf(bytes));
  const start = await file.peek(
    (bytes) => isArray(bytes) || bytes.length > START_BYTES || hasRecord(bytes),
  );
  const isOneLongLine = start.length > START_BYTES && isDocument(start) && !start.includes(LF);
  return !isArray(start) && (isOneLongLine || hasRecord(start));
}

function hasRecord(text: Uint8Array): boolean {
  return [...linesIn(text)].some(
    (line, at) => (at === 0 ? /^\s*\{/ : /^\{\s*"/).test(textOf(line)) && !faultIn(line),
  );
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, 256));
}

/** Whether a log's writer started the file. Any damage is for the appender to tell. */
async function isLog(path: string): Promise<boolean> {
  if (!identityOf(path)) return false;
  const file = new InputFile(path);
  try {
    for await (const { writtenWith } of readPacs(file)) return isOfLog(writtenWith);
  } catch (error) {
    if (!isFaultOfData(error)) throw error;
  } finally {
    file.close();
  }
  return false;
}
