import { compressStream } from "@pilpack/compression";
import { appendPacs } from "@pilpack/compression/node";
import { parseFileName } from "@pilpack/convert";
import { UsageError } from "../../terminal/exit.js";
import { note } from "../../terminal/print.js";
import { convert } from "../commands/convert.js";
import { blaming } from "../faults.js";
import type { Inputs } from "../input/arguments.js";
import { counted } from "../wording.js";
import { Destination } from "./destination.js";
import { withProgress } from "./progress.js";

/** The flags that say where PACs go, and in what form. */
export interface PacOutputFlags {
  output?: string;
  gzip?: boolean;
  level?: number;
  append?: boolean;
}

/** The file that `--append` adds to. */
export function appendTarget({ output }: PacOutputFlags): string {
  const { format = "pac", isGzipped } = parseFileName(output ?? "");
  if (output !== undefined && output !== "-" && format === "pac" && !isGzipped) return output;
  throw new UsageError(
    "--append needs a file of PACs, named by -o; --gzip compresses what it adds",
  );
}

/** Takes plain PACs to their destination, compressed or appended as the flags say. */
export async function writePacs(
  inputs: Inputs<unknown>,
  flags: PacOutputFlags,
  plain: AsyncIterable<Uint8Array>,
): Promise<void> {
  const pacs = flags.gzip ? compressStream(plain, { level: flags.level }) : plain;
  if (!flags.append) return convert(inputs, flags.output, "binary", pacs);

  const path = appendTarget(flags);
  const { input } = inputs;
  // It refuses a file that is being read. The Definition may well have come from this one.
  new Destination(path, "binary", [...input.all]);
  let isReading = false;
  let added = 0;
  async function* watched(): AsyncGenerator<Uint8Array, void> {
    isReading = true;
    for await (const pac of pacs) {
      isReading = false;
      yield pac;
      isReading = true;
      added++;
    }
  }
  const append = (): Promise<unknown> =>
    appendPacs(path, watched(), {
      onTornTail: ({ offset, length }) =>
        note(`${path}: took off a torn tail of ${counted(length, "byte")}, from offset ${offset}.`),
    });
  try {
    await blaming(
      () => (isReading ? input.name : path),
      () => withProgress(input, append),
    );
  } catch (error) {
    if (added > 0)
      note(`${path}: the records before this fault were appended, in ${counted(added, "PAC")}.`);
    throw error;
  }
}
