import type { Survey } from "@pilpack/core/infer";
import type { JsonObject, JsonValue } from "@pilpack/core/json";
import type { FastPath } from "../../fast/read/fast-path.js";
import { Surveyor } from "../../fast/survey/surveyor.js";
import type { SurveyOptions } from "../../options.js";
import { type Sample, Sampler } from "../text/sample.js";
import { counted } from "../../wording.js";
import { readJson } from "./read.js";

/** Surveys every record of JSON text. */
export async function surveyJson(
  text: AsyncIterable<string>,
  survey: Survey,
  { path, sampleSize, codegen, onNote }: SurveyOptions,
  fastPath: FastPath,
): Promise<Sample> {
  const before = survey.records;
  const sampler = new Sampler<JsonObject>(sampleSize);
  const surveyor = new Surveyor(fastPath, survey, () => sampler.isSampling || codegen === false);
  const objects = readJson(sampler.measure(text), path, (reader) => surveyor.followJson(reader));
  await sampler.survey(objects, (object) => survey.add(object));
  surveyor.finish();
  const [first] = sampler.sample.items;
  const lists =
    first && survey.records === before + 1 ? listsIn(first, path ? `${path}.` : "") : [];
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
  return () => sampler.sample;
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
