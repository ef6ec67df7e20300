import { SvelteMap } from "svelte/reactivity";

/** Many screens' worth. */
const MOST_KEPT = 64;

/** Numbered pieces of something that a worker holds, each fetched when it is first looked at. */
export class Pages<Page> {
  readonly #load: (number: number) => Promise<Page | undefined>;
  readonly #loaded = new SvelteMap<number, Page>();
  readonly #standIns: ReadonlyMap<number, Page> | undefined;
  // These change while the page is drawn, so they are not reactive.
  readonly #asked: number[] = [];
  readonly #waiting: number[] = [];
  #isFetching = false;

  /** The pages of `earlier` stand in until the new ones arrive, so that typing does not flicker. */
  constructor(load: (number: number) => Promise<Page | undefined>, earlier?: Pages<Page>) {
    this.#load = load;
    this.#standIns = earlier && earlier.#loaded;
  }

  /** The page, or undefined until it has arrived. */
  get(number: number): Page | undefined {
    if (!this.#asked.includes(number)) {
      this.#asked.push(number);
      this.#waiting.push(number);
      if (!this.#isFetching) void this.#fetch();
    }
    return this.#loaded.get(number) ?? this.#standIns?.get(number);
  }

  /** Newest first: after a drag of the scrollbar, where it ended matters and what it passed does not. */
  async #fetch(): Promise<void> {
    this.#isFetching = true;
    for (let number; (number = this.#waiting.pop()) !== undefined;) {
      if (!this.#asked.includes(number)) continue;
      const page = await this.#load(number).catch(reportError);
      if (page !== undefined) this.#loaded.set(number, page);
      // The very first stays, as a table takes the widths of its columns from it.
      for (const old of this.#asked.splice(1, this.#asked.length - MOST_KEPT))
        this.#loaded.delete(old);
    }
    this.#isFetching = false;
  }
}
