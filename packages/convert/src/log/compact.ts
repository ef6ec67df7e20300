import { Appender } from "#disk";
import type { RangedFile } from "@pilpack/compression";
import { checkOptions } from "@pilpack/core/scan";
import { ConvertError } from "../errors.js";
import { InputFile } from "../file/input.js";
import { Output } from "../file/output.js";
import { noteTornTail } from "../fit/append.js";
import { Job, type JobResult } from "../job.js";
import { checkAppendable, PACKING_RULES } from "../pack-files.js";
import { type RewriteOptions, Rewriter } from "./rewriter.js";

const { flat, gzip, level, codegen, signal, onNote } = PACKING_RULES;
const RULES = { infer: "boolean", flat, gzip, level, codegen, signal, onNote } as const;

/** Options of `compactFile`. Here `gzip` is on by default. */
export type CompactOptions = Pick<RewriteOptions, keyof typeof RULES>;

/** What `compactFile` did. */
export interface Compacted extends JobResult {
  /** The size of the file that was replaced. */
  bytesBefore: number;
}

/** A log's writer holds the lock for one batch. One that holds it for so many milliseconds may never let go. */
const MAX_WAIT = 5000;
/** Writers are kept waiting only for so many of their last bytes, unless they outrun so many rounds. */
const LAST_ROUND = { bytes: 2 ** 18, number: 8 };

/** In Node, rewrites a file of PACs in place, as one version in full PACs. Writers of a log may go on. */
export async function compactFile(path: string, given?: CompactOptions): Promise<Compacted> {
  const options = checkOptions(given, RULES);
  const job = new Job<RewriteOptions>({ ...options, gzip: options.gzip ?? true });
  checkAppendable(path);
  const output = new Output(path, "binary", []);
  const appender = new Appender(path);
  const { signal } = options;
  const turn = { onTornTail: noteTornTail(job, path), maxWait: MAX_WAIT, signal };

  /** The lock is held from its last chunk until the new file has the old one's name. */
  async function* rewritten(whole: RangedFile): AsyncGenerator<Uint8Array, void> {
    const rewriter = new Rewriter(job);
    yield* rewriter.all(whole);
    for (let round = 1; ; round++) {
      const { added, isNewFile } = await appender.take(turn);
      if (isNewFile) throw new ConvertError("file", "another program has replaced it meanwhile");
      const isLast = added.size <= LAST_ROUND.bytes || round === LAST_ROUND.number;
      if (!isLast) appender.release();
      if (added.size > 0) yield* rewriter.more(added);
      if (isLast) break;
    }
    await appender.rest();
    appender.check();
  }

  // It is read through the appender, and Windows cannot replace a file that is open.
  const named = new InputFile(path);
  named.close();
  return job.run([named], async () => {
    job.current = named;
    try {
      const { added } = await appender.take(turn);
      appender.release();
      if (added.size === 0) throw new ConvertError("file", "it is empty, and no PAC is");
      await output.write(rewritten(added), signal);
      return { ...job.resultWith(output), bytesBefore: appender.length };
    } finally {
      await appender.close();
    }
  });
}
