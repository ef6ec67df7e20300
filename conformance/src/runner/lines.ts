import type { Readable } from "node:stream";

/** Far past any answer of the suite, so that only a flood reaches it. */
const MAX_LINE_CHARACTERS = 64 * 1024 * 1024;

/** The lines of a stream, split on LF alone: `readline` also splits where JSON text may not. */
export async function* linesOf(stream: Readable): AsyncGenerator<string, void> {
  let pending = "";
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    const pieces = chunk.split("\n");
    const unfinished = pieces.pop()!;
    for (const piece of pieces) {
      yield pending + piece;
      pending = "";
    }
    pending += unfinished;
    if (pending.length > MAX_LINE_CHARACTERS) throw new Error("wrote a line that does not end");
  }
  if (pending) yield pending;
}
