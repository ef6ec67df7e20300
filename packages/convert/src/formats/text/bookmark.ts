import type { JsonReader } from "@pilpack/core/json";
import type { FastPath } from "../../fast/read/fast-path.js";
import type { ChunkDecoder } from "../../file/text.js";
import type { RowReader } from "../table/rows.js";

/** What a reading comes to between two records: at one place, or from one place to another. */
export interface Mark {
  /** How the next record would be read. */
  readonly state: string;
  /** Line feeds, and the characters after the last. */
  readonly lines: number;
  readonly characters: number;
  /** Line ends of any kind, as a table counts them. */
  readonly rowLines: number;
  readonly counts: readonly number[];
}

/** The state of TSV before its first quote. So far it reads alike, whatever quotes will mean. */
export const NO_QUOTE_YET = "no quote yet";

/** Knows where the readers of one file stand, and moves them past text that other readers have read. */
export class Bookmark {
  decoder: ChunkDecoder | undefined;
  fastPath: FastPath | undefined;
  /** All that is counted on the way, for the result and the notes. */
  readonly counters: { count: number }[] = [];
  #json: JsonReader | undefined;
  #rows: () => RowReader | undefined = () => undefined;

  followJson(reader: JsonReader): void {
    this.#json = reader;
  }

  followTable(reader: () => RowReader | undefined, guard: { removed: number }): void {
    this.#rows = reader;
    this.counters.push({
      get count() {
        return guard.removed;
      },
      set count(count) {
        guard.removed = count;
      },
    });
  }

  /** Has a table's reader give up the whole rows that it holds, with the next text. */
  hurry(): void {
    this.#rows()?.hurry();
  }

  /** Undefined unless the text so far has stopped between two records. */
  mark(): Mark | undefined {
    const [place, rows] = [this.decoder?.place, this.#rows()];
    const dialect = rows?.pending === "" ? rows.dialect : undefined;
    const state = dialect?.areQuotesUnsure
      ? NO_QUOTE_YET
      : (this.#json?.separator ?? dialect?.quotes);
    if (!place || state === undefined || this.fastPath?.isHolding) return undefined;
    const counts = this.counters.map(({ count }) => count);
    return { state: String(state), ...place, rowLines: rows?.line ?? 0, counts };
  }

  /** What has been read since a mark, unless that has changed the state. */
  since(start: Mark): Mark | undefined {
    const end = this.mark();
    if (end?.state !== start.state) return undefined;
    return {
      state: end.state,
      lines: end.lines - start.lines,
      characters: end.characters - (end.lines > start.lines ? 0 : start.characters),
      rowLines: end.rowLines - start.rowLines,
      counts: end.counts.map((count, at) => count - start.counts[at]!),
    };
  }

  /**
   * Passes over what another has read, and says so, if these readers would have read it alike. The
   * first of anything that is counted they must meet themselves, as a note gives its line.
   */
  pass({ state, lines, characters, rowLines, counts }: Mark): boolean {
    const here = this.mark();
    if (!here || (state !== here.state && state !== NO_QUOTE_YET)) return false;
    if (counts.some((count, at) => count > 0 && here.counts[at] === 0)) return false;
    this.counters.forEach((counter, at) => (counter.count += counts[at]!));
    this.decoder!.skip(lines, characters);
    this.#json?.skip(lines, characters);
    const rows = this.#rows();
    if (rows) rows.line += rowLines;
    return true;
  }
}
