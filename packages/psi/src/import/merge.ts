import { concat } from "../container/bytes.js";
import { PsiError } from "../errors.js";
import { LF } from "../messages/lines.js";
import { CHUNK_BYTES } from "../storage/storage.js";
import { readAhead } from "./read-ahead.js";

/** Lines that stay in their order, each with the time by which it is placed among other lines. */
export interface Run {
  readonly times: ArrayLike<number>;
  /** The lines, each ended by LF. What follows the last one that has a time goes with it. */
  readonly chunks: AsyncGenerator<Uint8Array, void>;
}

/** A run that is being merged. */
interface OpenRun extends Run {
  readonly rank: number;
  /** How many lines have been taken, and the bytes that were read beyond them. */
  taken: number;
  rest: Uint8Array;
}

function isBefore(a: OpenRun, b: OpenRun): boolean {
  const [first, second] = [a.times[a.taken]!, b.times[b.taken]!];
  return first < second || (first === second && a.rank < b.rank);
}

/** The lines of all the runs, earliest first and in whole lines. At equal times the earlier run goes first. */
export function merge(runs: readonly Run[]): AsyncGenerator<Uint8Array, void> {
  return readAhead(inOrder(runs));
}

async function* inOrder(runs: readonly Run[]): AsyncGenerator<Uint8Array, void> {
  /** The run whose line comes next is last. */
  const waiting: OpenRun[] = [];
  const wait = (run: OpenRun): void => {
    let at = waiting.length;
    for (; at > 0 && !isBefore(run, waiting[at - 1]!); at--) waiting[at] = waiting[at - 1]!;
    waiting[at] = run;
  };
  runs.forEach(({ times, chunks }, rank) =>
    wait({ times, chunks, rank, taken: 0, rest: new Uint8Array() }),
  );

  let parts: Uint8Array[] = [];
  let size = 0;
  try {
    for (let run; (run = waiting.pop());) {
      const isLast = ++run.taken >= run.times.length;
      for (let end = 0; end === 0;) {
        end = isLast ? 0 : run.rest.indexOf(LF) + 1;
        const part = end ? run.rest.subarray(0, end) : run.rest;
        parts.push(part);
        size += part.length;
        const rest = end ? run.rest.subarray(end) : (await run.chunks.next()).value;
        if (!rest && !isLast) throw new PsiError("conflict", "The messages changed. Try again.");
        if (!rest) break;
        run.rest = rest;
      }
      if (!isLast) wait(run);
      if (size >= CHUNK_BYTES || waiting.length === 0) {
        yield concat(parts);
        [parts, size] = [[], 0];
      }
    }
  } finally {
    for (const { chunks } of runs) await chunks.return();
  }
}
