import { textVector, type Vector } from "../columnar/out/vectors.js";

/** A file remembers so many literals of a column. Any later one gets a new entry in each batch. */
const MOST_REMEMBERED = 2 ** 20;

/** Entries that a reader must be sent before the batch that uses them. */
export interface DictionaryUpdate {
  entries: Vector;
  isDelta: boolean;
}

/**
 * A column's Arrow dictionary: the Definition's entries, and after them the literals. A file may
 * only add to it. A stream replaces it, which more readers understand and which bounds its size.
 */
export class Dictionary {
  readonly #entries: readonly string[];
  readonly #mayReplace: boolean;
  #ids: Map<string, number> | undefined;
  /** How many entries the reader has. */
  #size = 0;

  constructor(entries: readonly string[], mayReplace: boolean) {
    this.#entries = entries;
    this.#mayReplace = mayReplace;
  }

  /** Gives each literal of a vector its ID, in place. */
  update({ values, literals = new Map() }: Omit<Vector, "length">): DictionaryUpdate | undefined {
    const isFirst = this.#size === 0;
    const isNew = (text: string): boolean => !this.#known().has(text);
    const hasNew = [...literals.values()].some(isNew);
    const isWhole = isFirst || (hasNew && this.#mayReplace);
    if (isWhole) [this.#ids, this.#size] = [undefined, this.#entries.length];

    const rows = new Int32Array(values.buffer);
    const added = new Map<string, number>();
    for (const [row, text] of literals) {
      if (isNew(text) && !added.has(text)) added.set(text, this.#size++);
      rows[row] = added.get(text) ?? this.#known().get(text)!;
    }
    for (const [text, id] of added) if (id < MOST_REMEMBERED) this.#known().set(text, id);
    if (!isWhole && !hasNew) return undefined;
    const texts = [...(isWhole ? this.#entries : []), ...added.keys()];
    return { entries: textVector(texts), isDelta: !isWhole };
  }

  #known(): Map<string, number> {
    return (this.#ids ??= new Map(this.#entries.map((entry, id) => [entry, id])));
  }
}
