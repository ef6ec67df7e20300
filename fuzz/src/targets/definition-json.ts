import { PilError } from "@pilpack/core";
import { definitionFromJson } from "@pilpack/core/json";
import { fromText, toText } from "../bytes.js";
import { DEFINITION_WORDS, probeDefinition } from "../definition-invariants.js";
import { CASES } from "../fixtures.js";
import { jsonTokens, strictJson } from "../json-tokens.js";
import { attempt, outcomeOf, same } from "../invariants.js";
import type { Target } from "../target.js";

function probe(input: Uint8Array): string {
  const text = toText(input);
  const definition = attempt(() => definitionFromJson(text));
  if (definition instanceof PilError) return definition.code;

  const parsed = strictJson(text) as { fields: { name: string }[] } | undefined;
  const namesOf = (fields?: readonly { name: string }[]): unknown =>
    fields?.map(({ name }) => name);
  same("JSON.parse reads the same fields", namesOf(definition.fields), namesOf(parsed?.fields));
  probeDefinition(definition);
  return outcomeOf(definition);
}

/** Definitions as JSON text. */
export const target: Target = {
  seeds: CASES.flatMap(({ id, json }) => (json ? { name: id, bytes: fromText(json), probe } : [])),
  tokens: jsonTokens(DEFINITION_WORDS),
};
