import type { Case } from "../cases/case.js";
import type { Check } from "./check.js";
import { byteDifference } from "./difference.js";
import { recordDifference } from "./records.js";

/** A patch is applied to one record, and found again from the two. */
export function* patchChecks(given: Case): Generator<Check> {
  const { bytes, after, keep = [] } = given;
  const definition = given.definition!;
  const before = given.before!;
  if (bytes !== undefined) {
    yield {
      name: "apply",
      direction: "read",
      request: () => ({ op: "patches.apply", definition, before, bytes }),
      gives: "record",
      judge: (answer) => recordDifference(definition, after!, answer.record),
    };
  }
  if (!after || given.canonical === false) return;
  yield {
    name: "diff",
    direction: "write",
    request: () => ({ op: "patches.diff", definition, before, after, keep }),
    gives: "bytes",
    judge: (answer) => byteDifference("bytes", bytes!, answer.bytes),
  };
}
