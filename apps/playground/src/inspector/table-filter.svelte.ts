import { codec } from "../codec/client.js";

/** An `and` that is outside quotes, and has a condition after it. */
const AND = /\sand\s(?=[^"]*[=<>~])(?=[^"]*(?:"[^"]*"[^"]*)*$)/i;

/** What narrows the table of one inspection, and the records that it leaves. */
export class TableFilter {
  #text = $state("");
  /** The numbers of the records that match. Undefined while all are shown. */
  matches = $state.raw<Uint32Array>();
  mistake = $state<string>();
  isBusy = $state(false);
  readonly #id: number;

  constructor(id: number) {
    this.#id = id;
  }

  get text(): string {
    return this.#text;
  }

  /** The conditions, as `--where` takes them. */
  get where(): string[] {
    return this.#text
      .split(AND)
      .map((condition) => condition.trim())
      .filter(Boolean);
  }

  async apply(text: string): Promise<void> {
    this.#text = text;
    const { where } = this;
    this.isBusy = where.length > 0;
    const found = this.isBusy ? await codec.find(this.#id, where) : undefined;
    if (text !== this.#text) return;
    this.isBusy = false;
    this.mistake = typeof found === "string" ? found : undefined;
    this.matches = typeof found === "string" ? undefined : found;
  }
}
