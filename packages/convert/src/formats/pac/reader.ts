import type { SoundPac } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { blamed } from "../../errors.js";
import type { InputFile } from "../../file/input.js";
import { Job, type JobOptions, type JobResult } from "../../job.js";
import { PacInput } from "./input.js";

/** Reads files of PACs as `unpackFiles` does, for a program that has its own use for each PAC. */
export class PacReader {
  readonly #job: Job<JobOptions>;
  readonly #definition: Definition | undefined;

  constructor({ definition, ...options }: JobOptions & { definition?: Definition | undefined }) {
    this.#job = new Job(options);
    this.#definition = definition?.with({ exact: true });
  }

  /** What it has met in all files so far. */
  get result(): JobResult {
    return this.#job.resultWith({ bytes: 0 });
  }

  /** Shows `visit` each sound PAC of a file, and returns how many records they have. */
  async read(file: InputFile, visit: (pac: SoundPac) => Promise<void>): Promise<number> {
    const [job, definition] = [this.#job, this.#definition];
    const before = job.records;
    try {
      for await (const pac of new PacInput(file, job).pacs(
        definition && { definition, isInferred: false },
      )) {
        await visit(pac);
        job.records += pac.count;
      }
    } catch (error) {
      throw blamed(error, { file: file.label, record: job.records });
    }
    return job.records - before;
  }
}
