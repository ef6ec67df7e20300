import { type Definition, PilError } from "@pilpack/core";
import { type Choice, definitionText, infer } from "@pilpack/core/infer";
import { type JsonObject, JsonReader, recordFromJson } from "@pilpack/core/json";
import type { OnProgress } from "../workers/progress.js";
import type { DefinitionReport, DefinitionSource, Input, Mistake } from "./contract.js";
import { definitionWith, loadDefinition } from "./definitions.js";
import { Encoding } from "./encoding.js";
import { attempt } from "./faults.js";
import { textOrMistake, tooLarge } from "./files.js";
import { locate } from "./locate.js";

const CHUNK_CHARACTERS = 1 << 20;

/** How far some JSON got on its way to bytes. */
export interface Encoded {
  /** Undefined where one was to be inferred, and there were no records to infer it from. */
  readonly definition?: DefinitionReport | undefined;
  /** The reasons for an inferred Definition. */
  readonly choices?: readonly Choice[] | undefined;
  readonly mistake?: Mistake | undefined;
  readonly encoding?: Encoding;
}

/** Encodes JSON records under a Definition or, with none, under one that is inferred from them. */
export async function encodeRecords(
  input: Input,
  source: DefinitionSource | undefined,
  onProgress: OnProgress,
): Promise<Encoded> {
  let definition = source && loadDefinition(source);
  const text = input.file
    ? (tooLarge(input.file) ?? (await textOrMistake(input.file)))
    : input.text;
  if (typeof text !== "string") return { definition, mistake: text };

  const objects: JsonObject[] = [];
  const lines: number[] = [];
  let choices: Choice[] | undefined;
  const outcome = attempt(() => {
    const reader = new JsonReader((object, line) => {
      objects.push(object);
      lines.push(line);
    });
    for (let at = 0; at < text.length; at += CHUNK_CHARACTERS) {
      onProgress("Reading JSON", at / text.length);
      reader.push(text.slice(at, at + CHUNK_CHARACTERS));
    }
    reader.end();

    if (!definition && objects.length > 0) {
      onProgress("Inferring a Definition");
      const proposal = infer(objects, { name: "my/records" });
      definition = loadDefinition({ json: definitionText(proposal.document) });
      choices = proposal.choices;
    }
    const codec = definitionWith(definition?.summary?.digest);
    onProgress("Encoding");
    return codec && new Encoding(codec, objects, lines, codec.encodeAll(recordsOf(codec, objects)));
  });
  if (outcome instanceof PilError) return { definition, choices, mistake: locate(outcome, text) };
  return { definition, choices, ...(outcome && { encoding: outcome }) };
}

function recordsOf(definition: Definition, objects: readonly JsonObject[]): object[] {
  return objects.map((object, record) => {
    const converted = attempt(() => recordFromJson(definition, object));
    if (converted instanceof PilError) throw converted.at({ record });
    return converted;
  });
}
