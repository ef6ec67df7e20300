import { PilError } from "@pilpack/core";
import { parseJsonRecords, recordFromJson, recordToJson } from "@pilpack/core/json";
import { fromText, toText } from "../bytes.js";
import type { Codecs } from "../codecs.js";
import { boundSeeds } from "../fixtures.js";
import { jsonTokens } from "../json-tokens.js";
import { attempt, outcomeOf, same } from "../invariants.js";
import type { Target } from "../target.js";

function probe(text: string, { compiledExact, plainExact }: Codecs): string {
  const encode = (json: string, codec = compiledExact): Uint8Array | PilError =>
    attempt(() =>
      codec.encodeAll(parseJsonRecords(json).map((each) => recordFromJson(codec, each))),
    );
  const frames = encode(text);
  same("both code paths encode alike", frames, encode(text, plainExact));
  if (frames instanceof PilError) return frames.code;

  const records = plainExact.decodeAll(frames);
  const again = encode(records.map((record) => recordToJson(plainExact, record)).join("\n"));
  same(
    "the JSON form loses nothing",
    again instanceof PilError ? again : plainExact.decodeAll(again),
    records,
  );
  return outcomeOf(frames);
}

const WORDS = [
  "$cbor",
  "$literal",
  "@fields",
  "__proto__",
  "NaN",
  "-Infinity",
  "1970-01-01T00:00:00Z",
];

/** Records in their JSON form, which also tries the writers on values of every shape. */
export const target: Target = {
  seeds: boundSeeds(
    ["frames"],
    (input, codecs) => probe(toText(input), codecs),
    (frame, { plainExact }) => {
      const record = attempt(() => plainExact.decode(frame));
      return record instanceof PilError ? undefined : fromText(recordToJson(plainExact, record));
    },
  ),
  tokens: jsonTokens(WORDS),
};
