import { readDefinition } from "../adapters/core.js";
import type { Case } from "../cases/case.js";
import { isList, isObject, type Json } from "../protocol.js";
import type { Check } from "./check.js";
import { byteDifference, difference } from "./difference.js";
import { readBack } from "./read-back.js";

/** A Definition is read from CBOR and imported from JSON, whichever the case has. */
export function* definitionChecks(given: Case): Generator<Check> {
  const { bytes, json, layout, digest, limits } = given;
  if (bytes !== undefined) {
    yield {
      name: "read",
      direction: "read",
      request: () => ({ op: "definitions.read", bytes, limits }),
      gives: "layout",
      judge: (answer) =>
        difference("layout", layout, withoutEmptyValues(answer.layout)) ??
        // Only a binding needs a digest, but one that is given must be of the exact bytes.
        ("digest" in answer ? byteDifference("digest", digest!, answer.digest) : undefined),
    };
  }
  if (json === undefined) return;

  const importing = {
    direction: "write",
    request: () => ({ op: "definitions.import", json }) as const,
    gives: "bytes",
  } as const;
  yield {
    ...importing,
    name: "import",
    judge: (answer) =>
      readBack(answer.bytes, (cbor) =>
        difference("layout", layout, readDefinition({ bytes: cbor }).layout),
      ),
  };
  if (bytes === undefined) return;
  yield {
    ...importing,
    name: "import-digest",
    advisory: true,
    judge: (answer) => byteDifference("bytes", bytes, answer.bytes),
  };
}

/** Many languages can only give a field with no dictionary an empty list, or null. */
function withoutEmptyValues(layout: Json | undefined): Json | undefined {
  if (!isObject(layout) || !isList(layout.fields)) return layout;
  const fields = layout.fields.map((field) => {
    if (!isObject(field)) return field;
    const { values, ...rest } = field;
    return values === null || (isList(values) && values.length === 0) ? rest : field;
  });
  return { ...layout, fields };
}
