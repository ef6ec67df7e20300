import { textVector, type Vector } from "../columnar/out/vector.js";

/**
 * A column's Arrow dictionary: the Definition's entries, and after them the literals. No reader is
 * sent a delta, which Polars refuses. A stream replaces its dictionary, which bounds its size. A file
 * may have only one, so that gathers every literal.
 */
export class Dictionary {
  readonly #mayReplace: boolean;
  #entries: readonly string[] = [];
  #ids = new Map<string, number>();
  #isSent = false;

  constructor(mayReplace: boolean) {
    this.#mayReplace = mayReplace;
  }

  get size(): number {
    return this.#ids.size;
  }

  /** Gives each literal of a vector its ID, in place. */
  add({ values, dictionary }: Vector): void {
    const { entries, literals } = dictionary!;
    const hasNew = (): boolean => [...literals.values()].some((text) => !this.#ids.has(text));
    if (entries.length > this.#entries.length || (this.#mayReplace && hasNew())) {
      this.#entries = entries;
      this.#ids = new Map(entries.map((entry, id) => [entry, id]));
      this.#isSent = false;
    }
    const [rows, ids] = [new Int32Array(values.buffer), this.#ids];
    for (const [row, text] of literals) {
      // A copy, because a substring would pin the text that it was cut from.
      if (!ids.has(text)) {
        ids.set([text.slice(0, 1), text.slice(1)].join(""), ids.size);
        this.#isSent = false;
      }
      rows[row] = ids.get(text)!;
    }
  }

  /** Its texts, unless the reader has them already. */
  take(): Vector | undefined {
    if (this.#isSent) return undefined;
    this.#isSent = true;
    return textVector([...this.#ids.keys()]);
  }
}
