import { SvelteMap } from "svelte/reactivity";

/** Many screens' worth. */
const MOST_KEPT = 64;

/** Numbered pieces of something that a worker holds, each fetched when it is first looked at. */
export class Pages<Page> {
  readonly #load: (number: number) => Promise<Page | undefined>;
  readonly #loaded = new SvelteMap<number, Page>();
  readonly #standIns: ReadonlyMap<number, Page> | undefined;
  /** Not reactive, as it changes while the page is drawn. */
  #asked: number[] = [];

  /** The pages of `earlier` stand in until the new ones arrive, so that typing does not flicker. */
  constructor(load: (number: number) => Promise<Page | undefined>, earlier?: Pages<Page>) {
    this.#load = load;
    this.#standIns = earlier && earlier.#loaded;
  }

  /** The page, or undefined until it has arrived. */
  get(number: number): Page | undefined {
    if (!this.#asked.includes(number)) void this.#fetch(number);
    return this.#loaded.get(number) ?? this.#standIns?.get(number);
  }

  async #fetch(number: number): Promise<void> {
    this.#asked.push(number);
    const page = await this.#load(number);
    if (page !== undefined && this.#asked.includes(number)) this.#loaded.set(number, page);
    while (this.#asked.length > MOST_KEPT) this.#loaded.delete(this.#asked.shift()!);
  }
}
