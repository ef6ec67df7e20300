import { PilError } from "@pilpack/core";
import type { Json } from "../protocol.js";
import type { Mismatch } from "./difference.js";

/**
 * Judges bytes in which the writer had choices. `compare` reads them with pilpack, whose readers
 * are themselves held to the fixtures.
 */
export function readBack(
  written: Json | undefined,
  compare: (bytes: string) => Mismatch | undefined,
): Mismatch | undefined {
  if (typeof written !== "string" || written.length % 2 || /[^\da-f]/i.test(written)) {
    return { message: "bytes are not hex", actual: written };
  }
  try {
    const mismatch = compare(written);
    return mismatch && { ...mismatch, message: `when read back, ${mismatch.message}` };
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    return { message: `the bytes cannot be read back: ${error.message}`, actual: written };
  }
}
