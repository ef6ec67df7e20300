import { inflateHex } from "../adapters/compression.js";
import type { Case } from "../cases/case.js";
import type { Check } from "./check.js";
import { byteDifference } from "./difference.js";
import { contentDifference } from "./pac.js";
import { readBack } from "./read-back.js";
import { chunkedChecks } from "./streams.js";

/** A wrapper is expanded and read, and its PAC is compressed again. A file is read in chunks. */
export function* compressionChecks(given: Case): Generator<Check> {
  if (given.chunkBytes) {
    yield* chunkedChecks(given, "compression.stream");
    return;
  }
  const { bytes, pac, limits, supported = [] } = given;
  const definition = given.definition!;
  if (bytes !== undefined) {
    yield {
      name: "read",
      direction: "read",
      request: () => ({ op: "compression.read", definition, bytes, supported, limits }),
      gives: "pac",
      judge: (answer) =>
        byteDifference("pac", pac!, answer.pac) ?? contentDifference(given, answer),
    };
  }
  if (pac === undefined) return;
  yield {
    name: "write",
    direction: "write",
    request: () => ({ op: "compression.write", pac }),
    gives: "bytes",
    judge: (answer) =>
      readBack(answer.bytes, (written) =>
        given.compressible && written.toLowerCase() === pac
          ? { message: "the PAC is not compressed" }
          : byteDifference("pac", pac, inflateHex(written)),
      ),
  };
}
