import { readFrame } from "../adapters/core.js";
import type { Case } from "../cases/case.js";
import type { Check } from "./check.js";
import { byteDifference, difference } from "./difference.js";
import { readBack } from "./read-back.js";
import { recordDifference } from "./records.js";

/** A frame is read from its bytes and written from its record, whichever the case has. */
export function* frameChecks(given: Case): Generator<Check> {
  const { bytes, record, limits } = given;
  const definition = given.definition!;
  if (bytes !== undefined) {
    yield {
      name: "read",
      direction: "read",
      request: () => ({ op: "frames.read", definition, bytes, limits }),
      gives: "record",
      judge: (answer) => recordDifference(definition, record!, answer.record),
    };
  }
  if (!record || limits || given.canonical === false) return;
  yield {
    name: "write",
    direction: "write",
    request: () => ({ op: "frames.write", definition, record }),
    gives: "bytes",
    // A record has one frame, except that languages differ on the bits of a NaN.
    judge: (answer) =>
      Object.values(record).flat().includes("NaN")
        ? readBack(answer.bytes, (frame) =>
            difference("record", record, readFrame({ definition, bytes: frame }).record),
          )
        : byteDifference("bytes", bytes!, answer.bytes),
  };
}
