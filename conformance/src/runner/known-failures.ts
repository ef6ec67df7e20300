import { matcher } from "./patterns.js";
import type { Outcome } from "./summary.js";

/** The checks that an implementation admits to failing: one pattern a line, `#` for a comment. */
export class KnownFailures {
  readonly #entries: readonly { pattern: string; matches: (id: string) => boolean }[];

  constructor(text: string) {
    const patterns = text.split("\n").map((line) => line.replace(/#.*/s, "").trim());
    this.#entries = patterns
      .filter(Boolean)
      .map((pattern) => ({ pattern, matches: matcher(pattern) }));
  }

  /** Turns a failure that is on the list into a known one. */
  excuse(result: Outcome): Outcome {
    const listed = this.#entries.some(({ matches }) => matches(result.id));
    return listed && result.status === "fail" ? { ...result, status: "known" } : result;
  }

  /**
   * The entries that excuse nothing, each with its reason. An entry is spared if this run left out
   * some of its checks, since those may be the ones that fail.
   */
  stale(everyId: readonly string[], outcomes: readonly Outcome[]): string[] {
    return this.#entries.flatMap(({ pattern, matches }) => {
      const named = everyId.filter(matches).length;
      if (named === 0) return [`${pattern} names no check`];
      const statuses = outcomes.filter(({ id }) => matches(id)).map(({ status }) => status);
      const failing = statuses.includes("known") || statuses.includes("advisory");
      const mended = statuses.length === named && statuses.includes("pass") && !failing;
      return mended ? [`${pattern} now passes`] : [];
    });
  }
}
