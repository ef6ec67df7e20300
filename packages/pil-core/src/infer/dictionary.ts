/** As many entries as IDs of two bytes reach. Wider IDs cost more than short strings do. */
const MAX_ENTRIES = 65_536;
const MAX_ENTRY_LENGTH = 1024;

/** The End Offset that a string needs and an ID does not. */
const OFFSET_BYTES = 2;
/** The key `values` and the head of its array. */
const DICTIONARY_BYTES = 10;

/** A dictionary that saves less of its column than this is not worth a longer Definition. */
const MIN_SHARE_SAVED = 0.15;

/** What keeping one string costs, beyond its own bytes. */
const ENTRY_OVERHEAD = 16;

const utf8 = new TextEncoder();

/**
 * Room for the strings that all columns count, which bounds the memory of a survey and keeps its
 * Definition under the 16 MiB limit.
 */
export class StringBudget {
  bytesLeft = 10 * 2 ** 20;
}

/** Counts a column's strings, to find the dictionary that saves the most. */
export class Frequencies {
  readonly #budget: StringBudget;
  readonly #entries = new Map<string, { count: number; bytes: number }>();

  /** Roughly what the column takes without a dictionary. */
  #columnBytes = 0;

  constructor(budget: StringBudget) {
    this.#budget = budget;
  }

  add(text: string): void {
    this.#columnBytes += text.length + OFFSET_BYTES;
    if (text.length > MAX_ENTRY_LENGTH) return;
    const entry = this.#entries.get(text);
    if (entry) {
      entry.count++;
    } else if (this.#entries.size < MAX_ENTRIES && this.#budget.bytesLeft > 0) {
      const bytes = utf8.encode(text).length;
      this.#budget.bytesLeft -= bytes + ENTRY_OVERHEAD;
      // A copy, because a substring would pin the whole chunk that it was cut from.
      this.#entries.set(structuredClone(text), { count: 1, bytes });
    }
  }

  /**
   * The entries that pay for their own place in the Definition, the commonest first, and how many
   * values they cover. Other strings still encode, written out.
   */
  choose(): { values: string[]; covered: number } | undefined {
    const narrow = this.#best(1, 256);
    const wide = this.#best(2, MAX_ENTRIES);
    const { entries, saved } = wide.saved > narrow.saved ? wide : narrow;
    if (saved - DICTIONARY_BYTES < this.#columnBytes * MIN_SHARE_SAVED) return undefined;
    entries.sort((a, b) => b.count - a.count);
    return { values: entries.map(({ text }) => text), covered: sum(entries, "count") };
  }

  #best(idBytes: number, maxEntries: number): { entries: Candidate[]; saved: number } {
    const entries = Array.from(this.#entries, ([text, { count, bytes }]) => {
      const inDefinition = bytes + (bytes < 24 ? 1 : bytes < 256 ? 2 : 3);
      return { text, count, saved: count * (bytes + OFFSET_BYTES - idBytes) - inDefinition };
    })
      .filter(({ saved }) => saved > 0)
      .sort((a, b) => b.saved - a.saved)
      .slice(0, maxEntries);
    return { entries, saved: sum(entries, "saved") };
  }
}

interface Candidate {
  text: string;
  count: number;
  saved: number;
}

function sum(entries: Candidate[], measure: "count" | "saved"): number {
  return entries.reduce((total, entry) => total + entry[measure], 0);
}
