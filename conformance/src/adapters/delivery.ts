import { PilError } from "@pilpack/core";
import { toNotation, type Values } from "../notation.js";
import type { Answer, JsonObject } from "../protocol.js";

/** The answer that a `PilError` stands for. Anything else is a crash, and is thrown on. */
export function pilRefusal(error: unknown): Answer {
  if (!(error instanceof PilError)) throw error;
  return { refusal: error.kind, code: error.code, message: error.message };
}

/** The records of a stream, and after them its refusal if it has one. */
export async function delivered(batches: AsyncIterable<readonly Values[]>): Promise<Answer> {
  const records: JsonObject[] = [];
  try {
    for await (const batch of batches) records.push(...batch.map(toNotation));
    return { records };
  } catch (error) {
    return { ...pilRefusal(error), records };
  }
}
