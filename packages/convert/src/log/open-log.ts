import { checkOptions } from "@pilpack/core/scan";
import { ConvertError } from "../errors.js";
import { Job } from "../job.js";
import { checkAppendable, PACKING_RULES } from "../pack-files.js";
import type { PackFilesOptions } from "../packing.js";
import { faultIn } from "./lines.js";
import { lineOf } from "./objects.js";
import { LogWriter } from "./writer.js";

const { name, flat, gzip, level, source, maxRecords, maxDelay, codegen, signal, onNote } =
  PACKING_RULES;
const RULES = { name, flat, gzip, level, source, maxRecords, maxDelay, codegen, signal, onNote };

/** Options of `openLog`. Here `signal` closes the log. */
export type LogOptions = Pick<PackFilesOptions, keyof typeof RULES>;

/** A file of PACs that takes objects of any shape. After a fault of the file, every call throws that. */
export interface Log {
  /** Takes a record as it is now, to be on the disk within a second. One that it refuses harms no other. */
  write(record: object): void;
  /** Waits until every record so far is on the disk. */
  flush(): Promise<void>;
  /** The same, and lets go of the file. It may be called again. */
  close(): Promise<void>;
}

/** In Node, appends a program's objects to a file of PACs, whose Definition it infers and extends. */
export function openLog(path: string, given?: LogOptions): Log {
  const { signal, ...options } = checkOptions(given, RULES);
  checkAppendable(path);
  const writer = new LogWriter(path, new Job<PackFilesOptions>(options));
  const utf8 = new TextEncoder();
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    signal?.removeEventListener("abort", stop);
    return (closing ??= writer.close());
  };
  // A fault is left as an unhandled rejection unless the caller awaits `close` too.
  const stop = (): void => void close();
  if (signal?.aborted) stop();
  else signal?.addEventListener("abort", stop);
  return {
    write(record) {
      writer.failed.throwIfAborted();
      if (closing) throw new ConvertError("option", "the log has been closed");
      const line = utf8.encode(lineOf(record));
      const fault = faultIn(line);
      if (fault) throw new ConvertError("value", fault.detail);
      writer.add(line);
    },
    flush: () => writer.flush(),
    close,
  };
}
