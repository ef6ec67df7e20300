import { type JsonObject, JsonReader, type ParseOptions } from "@pilpack/core/json";
import { PilError } from "@pilpack/core";
import { placed } from "../errors.js";
import { type Batch, inBatches } from "../streams.js";
import { PathFilter } from "./path.js";

/** The objects of a JSON array or of JSON Lines, or of those that documents hold under `path`. */
export async function* readJson(
  text: AsyncIterable<string>,
  path: string | undefined,
  options?: ParseOptions,
): AsyncGenerator<Batch<JsonObject>, void> {
  try {
    yield* inBatches(text, (deliver) => {
      const reader = new JsonReader(deliver, options);
      return path === undefined ? reader : new PathFilter(path, reader);
    });
  } catch (error) {
    throw error instanceof PilError && error.code === "record-json" ? placed(error, {}) : error;
  }
}
