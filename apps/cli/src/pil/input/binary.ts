import {
  type ByteSource,
  ConvertError,
  counted,
  describeFault,
  identifyFile,
  isText,
  type JobResult,
  openFile,
} from "@pilpack/convert";
import { type AnyRecord, decodeStream, type Definition, PilError } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { identify } from "@pilpack/pac/explain";
import { DataError } from "../../terminal/exit.js";
import type { Source } from "./source.js";

/** The two binary forms of a file. */
export type BinaryFormat = "frames" | "pac";

/** A PAC's fixed header, which ends with the digest. */
const HEAD_BYTES = 64;

/** Whether these bytes start a PAC, plain or compressed. */
export function isPac(start: Uint8Array): boolean {
  return identifyFile(start) === "pac";
}

/** The records of a file of frames. A fault says how many were sound before it. */
export async function* decodeFrames(
  definition: Definition,
  source: ByteSource,
): AsyncGenerator<AnyRecord[]> {
  const { start, chunks } = await openFile(source);
  // Frames have no signature, so a PAC could pass for some, and give records that are nonsense.
  if (isPacOf(definition, start)) {
    throw new DataError("this is a PAC, not bare frames; `pil unpack` reads it");
  }
  let count = 0;
  try {
    for await (const batch of decodeStream(definition, chunks)) {
      count += batch.length;
      yield batch;
    }
  } catch (error) {
    throw error instanceof PilError ? stoppedAt(error, count, "frames", start) : error;
  }
}

/** The refusal of a file that starts so, after `count` sound records, with what to do about it. */
function stoppedAt(
  error: PilError,
  count: number,
  format: BinaryFormat,
  start: Uint8Array,
): DataError {
  const sound = count > 0 ? `The ${counted(count, "record")} before this could be read. ` : "";
  return new DataError(`${describeFault(error)}\n${sound}${adviceOn(error, format, start)}`);
}

/** Runs a job on some files. A fault in their PACs says what to do about it. */
export async function advising<Result>(
  files: readonly Source[],
  job: () => Promise<Result>,
): Promise<Result> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof ConvertError && error.cause instanceof PilError)) throw error;
    const file = files.find(({ label }) => label === error.file);
    if (!file) throw error;
    const { message } = stoppedAt(error.cause, error.record ?? 0, "pac", await file.start());
    throw new DataError(`${file.label}: ${message}`);
  }
}

/** Fails if any gap was skipped. It comes last, so that what could be read has been written. */
export function failOnGaps({ gaps, records }: Pick<JobResult, "gaps" | "records">): void {
  if (gaps > 0)
    throw new DataError(
      `${counted(gaps, "gap")} skipped; ${counted(records, "record")} could be read`,
    );
}

/** Surer than `isPac`, since frames that merely resemble a PAC must still decode. */
export function isPacOf(definition: Definition, start: Uint8Array): boolean {
  const head = Buffer.from(start.subarray(0, HEAD_BYTES));
  return identify(head) === "compressed"
    ? head.toString("hex", 16, 19) === "1f8b08"
    : head.toString("hex", 32) === digestOf(definition);
}

function adviceOn({ code }: PilError, format: BinaryFormat, start: Uint8Array): string {
  if (code === "extension-required") return "--extensions accepts it, if you know what it means.";
  if (code === "definition-missing") return "Name the Definition before the file.";
  if (code === "incompatible") return "`pil compat` lists the changes, and --drop lets fields go.";
  if (isText(start))
    return "This is text: `pil pack` and `pil encode` read records, and `pil explain` hex.";
  if (["arrow", "parquet"].includes(identifyFile(start)))
    return "This is Arrow or Parquet, which `pil pack` reads.";
  if (format === "pac" && !isPac(start))
    return "If these are bare frames, `pil decode` reads them.";
  if (format === "frames" && isPac(start)) return "This may be a PAC, which `pil unpack` reads.";
  const canSkip = format === "pac" && code !== "pac-digest";
  return `\`pil explain\` shows the bytes${canSkip ? ", and --skip-damaged reads on past them" : ""}.`;
}
