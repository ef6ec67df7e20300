import type { Content } from "./inspection.js";

const MOST_KEPT = 256;
const MOST_BYTES_KEPT = 256 << 20;

/** The PACs of a file that were last looked at. Any other is read again when it is needed. */
export class RecentContents {
  readonly #kept = new Map<number, Content>();
  #bytes = 0;

  get(number: number, reopen: () => Content): Content {
    return this.#kept.get(number) ?? this.keep(number, reopen());
  }

  keep(number: number, content: Content): Content {
    this.#bytes += content.bytes.length;
    for (const [oldest, { bytes }] of this.#kept) {
      if (this.#kept.size < MOST_KEPT && this.#bytes <= MOST_BYTES_KEPT) break;
      this.#kept.delete(oldest);
      this.#bytes -= bytes.length;
    }
    this.#kept.set(number, content);
    return content;
  }
}
