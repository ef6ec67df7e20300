// Streams a pack's messages in a process of its own, so that its peak memory is that of the job.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { once } from "node:events";
import { openPath } from "@pilpack/psi/node";
import { peakMemory } from "../runtimes/node.js";

/** What the process prints. */
export interface Streamed {
  fromUser: number;
  nanoseconds: number;
  peakBytes: number;
}

const [reader, path = ""] = process.argv.slice(2);
let fromUser = 0;
const start = performance.now();
if (reader === "pilpack") {
  for await (const { messages } of (await openPath(path)).messages()) {
    for (const message of messages) if (message.isUser) fromUser++;
  }
} else {
  // Events are readline's quickest interface: `for await` costs it a promise for each line.
  const lines = createInterface({ input: createReadStream(join(path, "messages.jsonl")) });
  lines.on("line", (line) => {
    if ((JSON.parse(line) as { isUser: boolean }).isUser) fromUser++;
  });
  await once(lines, "close");
}
const nanoseconds = (performance.now() - start) * 1e6;
const peakBytes = peakMemory();
console.log(JSON.stringify({ fromUser, nanoseconds, peakBytes } satisfies Streamed));
