import { CborRef, definitionFromCbor, PilError } from "@pilpack/core";
import { fromHex } from "../bytes.js";
import { CBOR_TOKENS } from "../cbor-tokens.js";
import { DEFINITION_WORDS, probeDefinition } from "../definition-invariants.js";
import { CASES } from "../fixtures.js";
import { attempt, hold, outcomeOf, same } from "../invariants.js";
import type { Target } from "../target.js";

function probe(input: Uint8Array): string {
  const definition = attempt(() => definitionFromCbor(input));
  if (definition instanceof PilError) {
    hold(/invalid|limit/.test(definition.kind), "a Definition is invalid or too much", definition);
  } else {
    same("a Definition keeps its exact bytes", definition.bytes, new Uint8Array(input));
    probeDefinition(definition);
  }
  return outcomeOf(definition);
}

/** Definitions as CBOR. */
export const target: Target = {
  seeds: CASES.flatMap(({ id, area, bytes }) =>
    area === "definitions" && bytes ? { name: id, bytes: fromHex(bytes), probe } : [],
  ),
  tokens: [...CBOR_TOKENS, ...DEFINITION_WORDS.map((word) => CborRef.of(word).bytes)],
};
