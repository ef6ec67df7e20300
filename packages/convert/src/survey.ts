import type { Proposal, Survey, SurveyedRecord } from "@pilpack/core/infer";
import type { JsonObject } from "@pilpack/core/json";
import { ConvertError, placed } from "./errors.js";
import type { AnyDefinition } from "./options.js";
import type { Batch } from "./streams.js";

/** What a pass over a whole file has found. */
export interface Findings {
  proposal: Proposal;
  /** The sample in the JSON form, once the types are known. */
  sampleUnder: (definition: AnyDefinition) => Batch<JsonObject>;
}

/** A pipe can be read only once, so this much of its start is kept. */
const SAMPLE_CHARACTERS = 4 * 2 ** 20;
const SAMPLE_RECORDS = 50_000;

/** Keeps the first items of a file while all of them are surveyed. */
export class Sampler<Item> {
  readonly sample: Batch<Item> = { items: [], lines: [] };
  isSampling = true;
  readonly #wanted: number;
  #characters = 0;

  constructor(wanted = SAMPLE_RECORDS) {
    this.#wanted = wanted;
  }

  /** Passes on the text that the items come from, and measures it. */
  async *measure(text: AsyncIterable<string>): AsyncGenerator<string, void> {
    for await (const chunk of text) {
      this.#characters += chunk.length;
      yield chunk;
    }
  }

  async survey(
    survey: Survey,
    batches: AsyncIterable<Batch<Item>>,
    recordOf: (item: Item) => SurveyedRecord,
  ): Promise<void> {
    const { sample } = this;
    for await (const { items, lines } of batches) {
      items.forEach((item, index) => {
        try {
          survey.add(recordOf(item));
        } catch (error) {
          throw placed(error, { line: lines[index] });
        }
        if (!this.isSampling) return;
        sample.items.push(item);
        sample.lines.push(lines[index]!);
        this.isSampling = sample.items.length < this.#wanted;
      });
      this.isSampling &&= sample.items.length === 0 || this.#characters < SAMPLE_CHARACTERS;
    }
  }
}

/** The refusal of a file with nothing in it. */
export function noRecords(): ConvertError {
  return new ConvertError("file", "there are no records to infer a Definition from");
}
