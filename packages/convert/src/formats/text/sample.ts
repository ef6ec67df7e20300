import type { JsonObject } from "@pilpack/core/json";
import { placed } from "../../errors.js";
import type { Batch } from "../../file/streams.js";
import type { AnyDefinition } from "../../options.js";

/** A file's first records in the JSON form, once the types are known. */
export type Sample = (definition: AnyDefinition) => Batch<JsonObject>;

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

  async survey(batches: AsyncIterable<Batch<Item>>, add: (item: Item) => void): Promise<void> {
    const { sample } = this;
    for await (const { items, lines } of batches) {
      items.forEach((item, index) => {
        try {
          add(item);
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
