import { ConvertError, readRecords, type ReadOptions } from "@pilpack/convert";
import { type Definition, encodeStream } from "@pilpack/core";
import { inChunks } from "./bytes.js";
import { attemptAsync } from "./invariants.js";

/** What `work` gives, or the `ConvertError` that it ends with. */
export function attemptConversion<T>(work: Promise<T>): Promise<T | ConvertError> {
  return attemptAsync(work, ConvertError);
}

/** A file's records as frames, read in chunks of `size`. */
export async function framesOf(
  definition: Definition,
  file: Uint8Array,
  size: number,
  options?: ReadOptions,
): Promise<Buffer> {
  const records = readRecords(definition, inChunks(file, size), options);
  const frames: Uint8Array[] = [];
  try {
    for await (const chunk of encodeStream(definition, records)) frames.push(chunk);
  } catch (error) {
    throw records.locate(error);
  }
  return Buffer.concat(frames);
}

/** Frames as they are, and any refusal as the same one: chunks decide which of two faults is met first. */
export function verdictOf(result: Buffer | ConvertError): Buffer | "refused" {
  return result instanceof ConvertError ? "refused" : result;
}
