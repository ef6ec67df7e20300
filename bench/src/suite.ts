/** What the command line asks of a suite. An empty filter selects everything. */
export interface Options {
  /** Fewer rounds and smaller inputs: good for tuning, not for publishing. */
  quick: boolean;
  /** Leaves the peers out. */
  oursOnly: boolean;
  runtimes: string[];
  shapes: string[];
  calls: string[];
  sizes: number[];
}

/** Figures ready to print, on a terminal or as Markdown. */
export interface Table {
  title: string;
  /** What was measured, in a sentence or two. */
  note?: string;
  header: string[];
  rows: string[][];
  /** Long tables are folded away in the docs. */
  folded?: boolean;
}

/** A target beside what was measured. */
export interface Verdict {
  work: string;
  target: string;
  measured: string;
  met: boolean;
}

/** What a suite found. */
export interface Findings {
  tables: Table[];
  verdicts?: Verdict[];
  /** An SVG document. */
  chart?: string;
}

/** A suite is a module that exports `run`. It checks each result before it times it. */
export interface Suite {
  run: (options: Options) => Promise<Findings>;
}

/** Whether a filter lets a value through. An empty one lets everything through. */
export function selects<T>(filter: T[], value: T): boolean {
  return filter.length === 0 || filter.includes(value);
}
