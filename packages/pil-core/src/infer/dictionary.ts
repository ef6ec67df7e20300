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

/** With so many strings and such a share of repeats, a column is one of IDs, times or sentences. */
const MANY_ENTRIES = 16_384;
const FEW_REPEATS = 1 / 64;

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
  /** The strings that are counted, in the order in which they came. */
  readonly entries: Entry[] = [];
  /** How often one of them has come again. */
  repeats = 0;
  readonly #budget: StringBudget;
  readonly #numbers = new Map<string, number>();

  /** Roughly what the column takes without a dictionary. */
  #columnBytes = 0;

  constructor(budget: StringBudget) {
    this.#budget = budget;
  }

  /** Whether a string that is no entry yet would go uncounted. */
  get isFull(): boolean {
    return this.entries.length === MAX_ENTRIES || this.#budget.bytesLeft <= 0;
  }

  /** Whether room ran out while hardly any string came twice, so that counting has been given up. */
  get isHopeless(): boolean {
    const { length } = this.entries;
    return length >= MANY_ENTRIES && this.repeats < length * FEW_REPEATS && this.isFull;
  }

  add(text: string): void {
    if (this.isHopeless) return;
    const numbers = this.#numbers;
    while (numbers.size < this.entries.length)
      numbers.set(this.entries[numbers.size]!.text, numbers.size);
    const isShort = text.length <= MAX_ENTRY_LENGTH;
    const number = isShort ? numbers.get(text) : undefined;
    if (number !== undefined) {
      this.repeats++;
      this.addAgain(number, 1);
    } else if (isShort && !this.isFull) {
      // A copy, because a substring would pin the whole chunk that it was cut from.
      const copy = [text.slice(0, 1), text.slice(1)].join("");
      this.addNew(copy, /[^\0-\x7f]/.test(text) ? utf8.encode(text).length : text.length);
    } else this.addUncounted(text.length);
  }

  /** A string of so many bytes that is no entry yet, while there is room. Says whether it became one. */
  addNew(text: string, bytes: number): boolean {
    this.addUncounted(text.length);
    if (text.length > MAX_ENTRY_LENGTH) return false;
    this.#budget.bytesLeft -= bytes + ENTRY_OVERHEAD;
    this.entries.push({ text, count: 1, bytes });
    return true;
  }

  /** The string of the entry with this number, so many more times. The caller adds to `repeats`. */
  addAgain(number: number, count: number): void {
    const entry = this.entries[number]!;
    entry.count += count;
    this.#columnBytes += count * (entry.text.length + OFFSET_BYTES);
  }

  /** A string of this length that is no entry. */
  addUncounted(length: number): void {
    this.#columnBytes += length + OFFSET_BYTES;
  }

  /**
   * The entries that pay for their own place in the Definition, the commonest first, and how many
   * values they cover. Other strings still encode, written out.
   */
  choose(): { values: string[]; covered: number } | undefined {
    if (this.isHopeless) return undefined;
    const narrow = this.#best(1, 256);
    const wide = this.#best(2, MAX_ENTRIES);
    const { entries, saved } = wide.saved > narrow.saved ? wide : narrow;
    if (saved - DICTIONARY_BYTES < this.#columnBytes * MIN_SHARE_SAVED) return undefined;
    entries.sort((a, b) => b.count - a.count);
    return { values: entries.map(({ text }) => text), covered: sum(entries, "count") };
  }

  #best(idBytes: number, maxEntries: number): { entries: Candidate[]; saved: number } {
    const entries = this.entries
      .map(({ text, count, bytes }) => {
        const inDefinition = bytes + (bytes < 24 ? 1 : bytes < 256 ? 2 : 3);
        return { text, count, saved: count * (bytes + OFFSET_BYTES - idBytes) - inDefinition };
      })
      .filter(({ saved }) => saved > 0)
      .sort((a, b) => b.saved - a.saved)
      .slice(0, maxEntries);
    return { entries, saved: sum(entries, "saved") };
  }
}

interface Entry {
  readonly text: string;
  readonly bytes: number;
  count: number;
}

interface Candidate {
  text: string;
  count: number;
  saved: number;
}

function sum(entries: Candidate[], measure: "count" | "saved"): number {
  return entries.reduce((total, entry) => total + entry[measure], 0);
}
