import type { Table } from "./report/format.js";

/** What the command line asks of every suite. */
export interface Options {
  /** Fewer rounds and smaller inputs: good for trying a suite, not for publishing. */
  quick: boolean;
  /** In how many new processes to repeat a timing. */
  runs: number;
  /** The folder of another built checkout, to measure beside this one. */
  against?: string;
}

/** A file of `suites/`. Its tables fill the block of docs/performance.md that has its name. */
export interface Suite {
  run: (options: Options) => Promise<Findings>;
}

export interface Findings {
  tables: Table[];
  /** The page's chart, as an SVG document. */
  chart?: string;
}
