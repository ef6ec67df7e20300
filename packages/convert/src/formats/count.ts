import type { Format } from "./format.js";

/** No records, but their number, which the job has once they have all gone by. */
export const COUNT: Omit<Format, "open"> = {
  async *write(rows, { job }) {
    for (const each = rows[Symbol.asyncIterator](); !(await each.next()).done;);
    yield new TextEncoder().encode(`${job.records}\n`);
  },
  partWriter: () =>
    Promise.resolve(async (rows) => {
      for (const each = rows[Symbol.asyncIterator](); !(await each.next()).done;);
      return { chunks: [], facts: undefined };
    }),
};
