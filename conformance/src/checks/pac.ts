import { readPac } from "../adapters/pac.js";
import type { Case } from "../cases/case.js";
import { type Answer, isList } from "../protocol.js";
import type { Check } from "./check.js";
import { byteDifference, difference, firstOf, orEmptyList, type Mismatch } from "./difference.js";
import { readBack } from "./read-back.js";
import { recordsDifference } from "./records.js";

/** A PAC is read from its bytes and written from its records, whichever the case has. */
export function* pacChecks(given: Case): Generator<Check> {
  const { bytes, records, source, limits, supported = [], extensions = [] } = given;
  const definition = given.definition!;
  if (bytes !== undefined) {
    yield {
      name: "read",
      direction: "read",
      request: () => ({ op: "pac.read", definition, bytes, supported, limits }),
      gives: "records",
      judge: (answer) => contentDifference(given, answer),
    };
  }
  if (!records || limits) return;
  yield {
    name: "write",
    direction: "write",
    request: () => ({ op: "pac.write", definition, records, source, extensions }),
    gives: "bytes",
    judge: (answer) => readBack(answer.bytes, (pac) => writtenDifference(given, pac)),
  };
}

/** Compares what a reader found in a PAC. Only a reader that exports frames need give them. */
export function contentDifference(given: Case, answer: Answer): Mismatch | undefined {
  return (
    recordsDifference(given.definition!, given.records!, answer.records) ??
    // Go's zero value for a missing source is the empty string.
    difference("source", given.source ?? "", answer.source ?? "") ??
    (given.frames && "frames" in answer ? framesDifference(given.frames, answer) : undefined)
  );
}

function framesDifference(expected: readonly string[], answer: Answer): Mismatch | undefined {
  const frames = orEmptyList(expected, answer.frames);
  if (!isList(frames) || frames.length !== expected.length) {
    return difference("frames", expected, frames);
  }
  return firstOf(expected.keys(), (at) =>
    byteDifference(`frames[${at}]`, expected[at]!, frames[at]),
  );
}

/** The writer chooses the common fields and the order of extensions, and may add its own. */
function writtenDifference(given: Case, bytes: string): Mismatch | undefined {
  const { source, extensions = [] } = given;
  const supported = extensions.map(({ type }) => type);
  const found = readPac({ definition: given.definition!, bytes, supported });
  return (
    difference("records", given.records, found.records) ??
    difference("source", source ?? found.source, found.source) ??
    firstOf(extensions, (wanted) => {
      const written = found.extensions.find(({ type }) => type === wanted.type);
      return difference(`extension ${wanted.type}`, wanted, written);
    })
  );
}
