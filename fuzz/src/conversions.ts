import { ConvertError, readRecords, type ReadOptions } from "@pilpack/convert";
import { type Definition, encodeStream } from "@pilpack/core";

/** What `work` gives, or the `ConvertError` that it ends with. Any other exception is a find. */
export async function attemptConversion<T>(work: Promise<T>): Promise<T | ConvertError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ConvertError) return error;
    throw error;
  }
}

/** A file's records as frames, read in chunks of `size`. */
export async function framesOf(
  definition: Definition,
  file: Uint8Array,
  size: number,
  options?: ReadOptions,
): Promise<Buffer> {
  const chunks = Array.from({ length: Math.ceil(file.length / size) }, (_, index) =>
    file.subarray(index * size, (index + 1) * size),
  );
  const records = readRecords(definition, chunks, options);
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
