import type { Case } from "../cases/case.js";
import type { Check } from "./check.js";
import { byteDifference } from "./difference.js";
import { recordsDifference } from "./records.js";

/** Consecutive frames are read in chunks, and written from their records. */
export function* streamChecks(given: Case): Generator<Check> {
  yield* chunkedChecks(given, "streams.read");
  if (given.refusal) return;
  yield {
    name: "write",
    direction: "write",
    request: () => ({
      op: "streams.write",
      definition: given.definition!,
      records: given.records!,
    }),
    gives: "bytes",
    judge: (answer) => byteDifference("bytes", given.bytes!, answer.bytes),
  };
}

/** The checks of any reader that is given its input in chunks. */
export function* chunkedChecks(
  given: Case,
  op: "streams.read" | "compression.stream",
): Generator<Check> {
  const definition = given.definition!;
  const compare: Check["judge"] = (answer) =>
    recordsDifference(definition, given.records!, answer.records);
  const reading = {
    direction: "read",
    request: () => ({ op, definition, chunks: chunksOf(given) }),
    gives: "records",
  } as const;

  yield { ...reading, name: "read", judge: compare };
  // The specification does not say that the records before a fault are delivered.
  if (given.refusal) yield { ...reading, name: "delivered", advisory: true, audit: compare };
}

function chunksOf({ bytes = "", chunkBytes = bytes.length }: Case): string[] {
  const chunks = [];
  const digits = chunkBytes * 2;
  for (let at = 0; at < bytes.length; at += digits) chunks.push(bytes.slice(at, at + digits));
  return chunks;
}
