import { Survey } from "@pilpack/core/infer";
import type { JsonObject, JsonValue } from "@pilpack/core/json";
import type { Shortcut } from "../generated/read/shortcut.js";
import { Surveyor } from "../generated/survey/surveyor.js";
import type { InferOptions } from "../options.js";
import { type Findings, noRecords, Sampler } from "../survey.js";
import { counted } from "../wording.js";
import { readJson } from "./read.js";

/** Surveys every record of JSON text. */
export async function surveyJson(
  text: AsyncIterable<string>,
  { path, name, float32, extend, sampleSize, onNote }: InferOptions,
  shortcut: Shortcut,
): Promise<Findings> {
  const survey = new Survey();
  const sampler = new Sampler<JsonObject>(sampleSize);
  const surveyor = new Surveyor(shortcut, survey, () => sampler.isSampling);
  const objects = readJson(sampler.measure(text), path, (reader) => surveyor.followJson(reader));
  await sampler.survey(survey, objects, (object) => object);
  surveyor.finish();
  const [first] = sampler.sample.items;
  if (!first) throw noRecords();

  const proposal = survey.propose({ name, float32, extend });
  const lists = proposal.records === 1 ? listsIn(first, path ? `${path}.` : "") : [];
  if (lists.length > 0) {
    onNote?.({
      code: "one-record",
      message: "This is one record.",
      choices: lists.slice(0, 5).map(([path, count]) => ({
        options: { path },
        outcome: `takes the ${counted(count, "record")} there`,
      })),
    });
  }
  return { proposal, sampleUnder: () => sampler.sample };
}

/** The paths at which an object holds arrays of objects, with their lengths. */
function listsIn(object: JsonObject, prefix: string): [path: string, count: number][] {
  return Object.entries(object).flatMap(([key, value]): [string, number][] => {
    if (isObject(value)) return listsIn(value, `${prefix}${key}.`);
    const isList = Array.isArray(value) && value.length > 0 && value.every(isObject);
    return isList ? [[prefix + key, value.length]] : [];
  });
}

function isObject(value: JsonValue): value is JsonObject {
  return value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
