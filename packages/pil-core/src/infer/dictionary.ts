/** More entries take longer to load and to look up than their text takes to copy. */
const MAX_ENTRIES = 16_384;
/** As many as IDs of two bytes reach. Stored dictionaries are united up to this size. */
const MAX_UNITED_ENTRIES = 65_536;
const MAX_ENTRY_LENGTH = 1024;

/** The End Offset that a string needs and an ID does not. */
const OFFSET_BYTES = 2;
/** The key `values` and the head of its array. */
const DICTIONARY_BYTES = 10;

/** A dictionary that saves less of its column than this is not worth a longer Definition. */
const MIN_SHARE_SAVED = 0.15;

/** A dictionary is nearly complete if this share of the values are entries that came more than once. */
const NEARLY_ALL = 0.9;

/** What keeping one string costs, beyond its own bytes. */
const ENTRY_OVERHEAD = 16;

/** With so many strings and such a share of repeats, a column is one of IDs, times or sentences. */
const MANY_ENTRIES = 4096;
const FEW_REPEATS = 1 / 64;

/**
 * Counting is most of a survey's work. So after this many strings, only one in `STRIDE` is counted
 * while hardly any is new and the entries have come that often. Each `WINDOW` of counts judges again.
 */
const COUNTED_IN_FULL = 32_768;
const WINDOW = 1024;
const FEW_NEW = WINDOW / 64;
/** A prime, so that it does not keep step with data that comes in rounds. */
const STRIDE = 17;

const utf8 = new TextEncoder();

/**
 * Room for the strings that all columns count, which bounds the memory of a survey and keeps its
 * Definition under the 16 MiB limit.
 */
export class StringBudget {
  bytesLeft: number;

  constructor(bytes = 10 * 2 ** 20) {
    this.bytesLeft = bytes;
  }
}

/** Counts a column's strings, to find the dictionary that saves the most. */
export class Frequencies {
  /** The strings that are counted, in the order in which they came. */
  readonly entries: Entry[] = [];
  /** How many strings the one that is being counted stands for. */
  stride = 1;
  /** How often an entry has come again. */
  #repeats = 0;
  #toSkip = 0;
  #windowLeft = COUNTED_IN_FULL;
  #entriesBeforeWindow = 0;
  /** How many strings the counts stand for. */
  #total = 0;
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
  get #isHopeless(): boolean {
    const { length } = this.entries;
    return length >= MANY_ENTRIES && this.#repeats < length * FEW_REPEATS && this.isFull;
  }

  /** Whether to count the string that has just come, by one of the methods named `add…`. */
  countsNext(): boolean {
    if (this.#toSkip-- > 0) return false;
    if (this.#windowLeft-- === 0) {
      const { length } = this.entries;
      const areFewNew = length - this.#entriesBeforeWindow < FEW_NEW;
      this.stride = areFewNew && this.#total > STRIDE * length ? STRIDE : 1;
      this.#entriesBeforeWindow = length;
      this.#windowLeft = WINDOW;
    }
    this.#toSkip = this.stride - 1;
    this.#total += this.stride;
    return !this.#isHopeless;
  }

  add(text: string): void {
    const numbers = this.#numbers;
    while (numbers.size < this.entries.length)
      numbers.set(this.entries[numbers.size]!.text, numbers.size);
    const isShort = text.length <= MAX_ENTRY_LENGTH;
    const number = isShort ? numbers.get(text) : undefined;
    if (number !== undefined) {
      this.addRepeat();
      this.addAgain(number, this.stride);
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

  /** An entry that has come again. The caller counts which, for `addAgain`. */
  addRepeat(): void {
    this.#repeats++;
  }

  /** The string of the entry with this number, so many more times. */
  addAgain(number: number, count: number): void {
    const entry = this.entries[number]!;
    entry.count += count;
    this.#columnBytes += count * (entry.text.length + OFFSET_BYTES);
  }

  /** A string of this length that is no entry. */
  addUncounted(length: number): void {
    this.#columnBytes += this.stride * (length + OFFSET_BYTES);
  }

  /**
   * The entries that pay for their own place in the Definition, the commonest first, and the share
   * of values that they cover. Other strings still encode, written out. A long dictionary, or any
   * that comes from a sample, has to be nearly complete.
   */
  choose(isSample: boolean): { values: string[]; share: number } | undefined {
    const repeated = this.entries.filter(({ count }) => count > 1);
    const isNearlyComplete = sum(repeated, "count") >= NEARLY_ALL * this.#total;
    if (this.#isHopeless || (isSample && !isNearlyComplete)) return undefined;
    const narrow = this.#best(1, 256, isSample);
    const wide = isNearlyComplete ? this.#best(2, MAX_ENTRIES, isSample) : narrow;
    const { entries, saved } = wide.saved > narrow.saved ? wide : narrow;
    if (saved - DICTIONARY_BYTES < this.#columnBytes * MIN_SHARE_SAVED) return undefined;
    entries.sort((a, b) => b.count - a.count);
    return { values: entries.map(({ text }) => text), share: sum(entries, "count") / this.#total };
  }

  /** What a sample has once will come again, so there an entry need not pay for its place. */
  #best(
    idBytes: number,
    maxEntries: number,
    isSample: boolean,
  ): { entries: Candidate[]; saved: number } {
    const entries = this.entries
      .map(({ text, count, bytes }) => {
        const inDefinition = isSample ? 0 : bytes + (bytes < 24 ? 1 : bytes < 256 ? 2 : 3);
        return { text, count, saved: count * (bytes + OFFSET_BYTES - idBytes) - inDefinition };
      })
      .filter(({ saved }) => saved > 0)
      .sort((a, b) => b.saved - a.saved)
      .slice(0, maxEntries);
    return { entries, saved: sum(entries, "saved") };
  }
}

/** A dictionary with more entries after its own, as far as they fit. Undefined if it has none. */
export function unitedEntries(
  own: readonly string[],
  others: readonly string[],
  room: { characters: number },
): string[] | undefined {
  const entries = new Set(own);
  for (const entry of others) {
    if (entries.size === MAX_UNITED_ENTRIES || room.characters <= entry.length) break;
    if (entries.size < entries.add(entry).size) room.characters -= entry.length + 1;
  }
  return entries.size > 0 ? [...entries] : undefined;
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

function sum<Measure extends string>(entries: Record<Measure, number>[], measure: Measure): number {
  return entries.reduce((total, entry) => total + entry[measure], 0);
}
