import { systemPath } from "#disk";
import type { Definition } from "@pilpack/core";
import type { Choice as FieldChoice } from "@pilpack/core/infer";
import { checkOptions } from "@pilpack/core/scan";
import { ConvertError } from "./errors.js";
import type { FileSource } from "./file/input.js";
import { parseFileName } from "./file/name.js";
import { type Destination, Output } from "./file/output.js";
import { Job, type JobResult, READING_RULES } from "./job.js";
import { checkDefinition } from "./options.js";
import { type PackFilesOptions, Packing } from "./packing.js";

/** What `packFiles` did. */
export interface Packed extends JobResult {
  /** The Definition that the records were written with. */
  definition: Definition;
  /** Why each field has its type, if that was inferred. For a new version, what changed. */
  choices: FieldChoice[];
}

export const PACKING_RULES = {
  ...READING_RULES,
  definition: "object",
  merge: "boolean",
  append: "boolean",
  rejects: "string",
  gzip: "boolean",
  level: { min: 1, max: 9 },
  source: "string",
  maxRecords: { min: 1 },
  maxDelay: { min: 0 },
  bare: "boolean",
  to: ["pac", "frames"],
} as const;

/** Packs files of JSON, CSV, TSV, Arrow, Parquet and PACs, in any mix, into one file of PACs. */
export async function packFiles(
  files: readonly FileSource[],
  destination: Destination,
  options?: PackFilesOptions,
): Promise<Packed> {
  const job = new Job(checkOptions(options, PACKING_RULES));
  checkTogether(job.options, destination);
  return job.run(files, async () => {
    if (job.files.length === 0) throw new ConvertError("option", "there is no file to pack");
    const output = new Output(destination, "binary", job.files);
    const packing = new Packing(job);
    const { append, rejects } = job.options;
    const pack = (): Promise<void> =>
      append
        ? packing.append(destination as string, output)
        : packing.write(output, typeof destination !== "string");
    const isLive = append === true && job.files.length === 1 && job.files[0]!.isLive;
    if (isLive || rejects !== undefined) {
      const { Feed } = await import("./log/feed.js");
      await new Feed(job, destination, isLive).run(packing, output, pack);
    } else await pack();
    return { ...job.resultWith(output), definition: packing.definition, choices: packing.choices };
  });
}

function checkTogether(options: PackFilesOptions, destination: Destination): void {
  const { definition, append, bare, merge, name, to } = options;
  const refuse = (detail: string): never => {
    throw new ConvertError("option", detail);
  };
  if (definition) checkDefinition(definition);
  if (definition && (merge ?? name !== undefined))
    refuse(
      `a Definition is either named or inferred, and to ${merge ? "merge" : "give a name"} is to infer one`,
    );
  if (bare && !definition)
    refuse("bare PACs would lose an inferred Definition; infer one, keep it and name it");
  if (append) checkAppendable(to === "frames" ? undefined : destination);
}

/** Refuses what is not the path of a file of PACs. */
export function checkAppendable(path: unknown): void {
  const { format = "pac", isGzipped } = parseFileName(typeof path === "string" ? path : "");
  if (typeof path === "string" && format === "pac" && !isGzipped && systemPath(path) === path)
    return;
  const detail =
    "only a file of PACs can be appended to or compacted, by its path; the option gzip compresses each PAC";
  throw new ConvertError("option", detail);
}
