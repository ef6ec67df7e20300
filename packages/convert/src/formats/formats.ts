import { ConvertError } from "../errors.js";
import type { InputFile } from "../file/input.js";
import type { Job } from "../job.js";
import { COUNT } from "./count.js";
import type { Format, Input } from "./format.js";
import { PacInput } from "./pac/input.js";
import { TEXT } from "./text/format.js";

/** The formats that records can be written in. `arrows` is Arrow's stream. */
export const OUTPUT_FORMATS = [
  "jsonl",
  "json",
  "csv",
  "tsv",
  "arrow",
  "arrows",
  "parquet",
] as const;

/** The name of one. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Arrow and Parquet each bring their libraries, so they are loaded only for a file of their own. */
export async function formatNamed(name: OutputFormat): Promise<Format> {
  switch (name) {
    case "jsonl":
    case "json":
    case "csv":
    case "tsv":
      return TEXT;
    case "arrow":
    case "arrows":
      return (await import("./arrow/format.js")).ARROW;
    case "parquet":
      return (await import("./parquet/format.js")).PARQUET;
  }
}

/** Opens a file in whichever format it has. */
export async function openInput(file: InputFile, job: Job): Promise<Input> {
  const name = job.options.from ?? (await file.binaryFormat()) ?? "jsonl";
  if (job.options.fields && name !== "arrow" && name !== "parquet")
    throw new ConvertError(
      "option",
      "fields are chosen only among the columns of Arrow or Parquet",
    );
  return name === "pac" ? new PacInput(file, job) : (await formatNamed(name)).open(file, job);
}

/** Opens each of a job's files. Streams are kept if they are `neededAgain`. */
export async function openInputs(
  job: Job,
  neededAgain: (input: Input) => boolean,
): Promise<[InputFile, Input][]> {
  const inputs: [InputFile, Input][] = [];
  for (const file of job.each()) {
    const input = await openInput(file, job);
    if (neededAgain(input)) await file.keep();
    inputs.push([file, input]);
  }
  return inputs;
}

/** What unpacking can write: records in some format, or their `count`. */
export type WriterName = OutputFormat | "count";

export async function writerNamed(name: WriterName): Promise<Omit<Format, "open">> {
  return name === "count" ? COUNT : formatNamed(name);
}
