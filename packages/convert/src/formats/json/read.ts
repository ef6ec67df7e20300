import { type JsonObject, JsonReader } from "@pilpack/core/json";
import { PilError } from "@pilpack/core";
import { placed } from "../../errors.js";
import { type Batch, inBatches } from "../../file/streams.js";
import { PathFilter } from "./path.js";

/**
 * The objects of a JSON array or of JSON Lines, or of those that documents hold under `path`.
 * `onReader` is shown the reader if that gets the text as it is.
 */
export async function* readJson(
  text: AsyncIterable<string>,
  path: string | undefined,
  onReader?: (reader: JsonReader) => void,
): AsyncGenerator<Batch<JsonObject>, void> {
  try {
    yield* inBatches(text, (deliver) => {
      const reader = new JsonReader(deliver);
      if (path !== undefined) return new PathFilter(path, reader);
      onReader?.(reader);
      return reader;
    });
  } catch (error) {
    throw error instanceof PilError && error.code === "record-json" ? placed(error, {}) : error;
  }
}
