import {
  type Gap,
  type PacPlace,
  readPacs,
  type ReadPacsOptions,
  type SoundPac,
} from "@pilpack/compression";
import type { Definition, Options } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { describeFault } from "../../errors.js";
import type { Job, JobOptions } from "../../job.js";
import type { Filter } from "../../where/filter.js";
import { counted } from "../../wording.js";
import type { Target } from "../format.js";

/** A job that reads PACs, perhaps only some of their records. */
export type PacJob = Job<JobOptions & { filter?: Filter | undefined }>;

/** How many Definitions of streams are passed on to the files after them. */
const MOST_PASSED_ON = 16;

/** How a job reads the PACs of one file. */
export class PacReading {
  readonly job: PacJob;
  /** Those of the Definitions that the PACs carry. */
  readonly options: Options;
  readonly #label: string | undefined;

  constructor(job: PacJob, label: string | undefined) {
    this.job = job;
    this.options = { exact: true, ...(job.options.codegen === false && { codegen: false }) };
    this.#label = label;
  }

  /** Whether every Definition that the job has met is among its `definitions`, for a reading to start anywhere. */
  get passesAllOn(): boolean {
    return this.job.definitions.size < MOST_PASSED_ON;
  }

  get readOptions(): ReadPacsOptions {
    return { carriedOptions: this.options, supportedExtensions: this.job.options.extensions };
  }

  /** The Definitions that a PAC need not carry. */
  known(target: Target | undefined): Definition[] {
    return [...(target ? [target.definition] : []), ...this.job.definitions.values()];
  }

  /** Each sound PAC in some chunks, as the target's or else under its own Definition. */
  async *pacsIn(
    chunks: AsyncIterable<Uint8Array>,
    target: Target | undefined,
    start: PacPlace | undefined,
    onDamage: ((gap: Gap) => void) | undefined,
  ): AsyncGenerator<SoundPac, void> {
    const { job } = this;
    const options = {
      ...this.readOptions,
      as: target?.definition,
      definitions: [...job.definitions.values()],
      drop: job.options.drop,
      lenient: target?.isInferred,
      start,
      onDamage,
    };
    for await (const pac of readPacs(job.unlessStopped(chunks), options)) {
      if (this.passesAllOn) job.definitions.set(digestOf(pac.writtenWith), pac.writtenWith);
      yield pac;
    }
  }

  /** A PAC with only the records that are wanted. */
  matchesIn(pac: SoundPac): SoundPac {
    return this.job.options.filter?.matchesIn(pac) ?? pac;
  }

  readonly report = ({ offset, length, error }: Gap): void => {
    const gap = `skipped ${counted(length, "byte")} from offset ${offset}: ${describeFault(error)}`;
    this.job.gaps++;
    this.job.note({
      code: "gap",
      message: [this.#label, gap].filter(Boolean).join(": "),
      choices: [],
    });
  };
}
