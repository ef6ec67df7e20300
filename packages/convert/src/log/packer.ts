import { compressStream, type RangedFile } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { type Choice, newestOf } from "@pilpack/core/infer";
import { digestOf, packFrameStream } from "@pilpack/pac";
import { isFaultOfData } from "../errors.js";
import { InputFile } from "../file/input.js";
import { keptIn } from "../fit/append.js";
import { PacInput } from "../formats/pac/input.js";
import { framesOf } from "../formats/text/read-frames.js";
import type { Job } from "../job.js";
import type { TextOptions } from "../options.js";
import { gzipOf, type PackFilesOptions } from "../packing.js";
import { firstVersion, nextVersion } from "./versions.js";

/** As in one stream of PACs, the Definition is carried again after this many times its length. */
const CARRY_EVERY = 100;

/** The name of the dynamic fields. As a key it would be taken for them, unless a survey has seen it. */
const DYNAMIC_KEY = '"@fields"';

/** Turns batches of JSON Lines into the next PACs of a log, whose versions are the job's `definitions`. */
export class LogPacker {
  /** What changed in the last version that it made. */
  choices: Choice[] = [];
  readonly #job: Job<PackFilesOptions>;
  #carried: { definition: Definition; bytesSince: number } | undefined;

  constructor(job: Job<PackFilesOptions>) {
    this.#job = job;
  }

  get newest(): Definition | undefined {
    return newestOf([...this.#job.definitions.values()]);
  }

  /** Learns the versions of the PACs that others have written. */
  async meet(added: RangedFile, isNewFile: boolean): Promise<void> {
    if (isNewFile) this.#job.definitions.clear();
    if (added.size > 0) await keptIn(new PacInput(new InputFile(added), this.#job));
  }

  /** A bad line is thrown before there is any PAC. */
  async *pacsOf(lines: Uint8Array, source?: string): AsyncGenerator<Uint8Array, void> {
    const job = this.#job;
    const { definition, frames, count } = await this.#fitted(lines);
    if (count === 0) return;
    job.definitions.set(digestOf(definition), definition);
    const last = this.#carried;
    const isDue =
      last?.definition !== definition || last.bytesSince > CARRY_EVERY * definition.bytes.length;
    const carried = (this.#carried = isDue ? { definition, bytesSince: 0 } : last);
    const { maxRecords } = job.options;
    const pacs = packFrameStream(definition, frames, {
      source,
      maxRecords,
      carryDefinition: isDue,
    });
    const gzip = gzipOf(job.options);
    for await (const pac of gzip ? compressStream(pacs, gzip) : pacs) {
      carried.bytesSince += pac.length;
      yield pac;
    }
    job.records += count;
  }

  async #fitted(lines: Uint8Array): Promise<Encoded> {
    const { newest } = this;
    if (newest && !new TextDecoder().decode(lines).includes(DYNAMIC_KEY)) {
      try {
        return await encoded(newest, lines, { guessed: { emptyFields: [] } });
      } catch (error) {
        if (!isFaultOfData(error)) throw error;
      }
    }
    const versions = [...this.#job.definitions.values()];
    const { definition, choices } = await (newest
      ? nextVersion(this.#job, versions, lines)
      : firstVersion(this.#job, lines));
    if (definition !== newest) this.choices = choices;
    return encoded(definition, lines, {});
  }
}

interface Encoded {
  definition: Definition;
  frames: Uint8Array[];
  count: number;
}

async function encoded(
  definition: Definition,
  lines: Uint8Array,
  options: TextOptions,
): Promise<Encoded> {
  const result: Encoded = { definition, frames: [], count: 0 };
  const reading = { ...options, format: "jsonl", isAsWritten: true } as const;
  for await (const bytes of framesOf(definition, lines, reading, (all) => (result.count = all)))
    result.frames.push(bytes);
  return result;
}
