import {
  chunksFrom,
  findLast,
  type Gap,
  listVersions,
  type PacPlace,
  readPacs,
  type ReadPacsOptions,
  type SoundPac,
  type Version,
} from "@pilpack/compression";
import { type Definition, encodeStream, type Options } from "@pilpack/core";
import { digestOf, readHeader } from "@pilpack/pac";
import { blamed, ConvertError, describeFault } from "../../errors.js";
import type { InputFile } from "../../file/input.js";
import { openFile } from "../../file/open.js";
import type { Job, JobOptions } from "../../job.js";
import { counted } from "../../wording.js";
import type { Frames, Input, Stored, Target } from "../format.js";

/** How many Definitions of streams are passed on to the files after them. */
const MOST_PASSED_ON = 16;

/** A file of PACs, plain or compressed, of any versions. */
export class PacInput implements Input {
  readonly #file: InputFile;
  readonly #job: Job<JobOptions>;
  readonly #options: Options;
  #versions: Version[] | undefined;

  constructor(file: InputFile, job: Job<JobOptions>) {
    this.#file = file;
    this.#job = job;
    this.#options = { exact: true, ...(job.options.codegen === false && { codegen: false }) };
  }

  /** The Definitions of its PACs. They need not carry the one that is `known`. It keeps a stream. */
  async versions(known?: Definition): Promise<Version[]> {
    if (this.#versions) return this.#versions;
    await this.#file.keep();
    const ranges = await this.#file.ranges();
    const versions = ranges
      ? await listVersions(ranges, this.#options, known?.with(this.#options))
      : await this.#versionsInGzip();
    const { definitions } = this.#job;
    for (const version of versions) {
      version.definition = definitions.get(version.digest) ?? version.definition;
      if (version.definition) definitions.set(version.digest, version.definition);
    }
    return (this.#versions = versions);
  }

  async #versionsInGzip(): Promise<Version[]> {
    const versions = new Map<string, Version>();
    const options = { carriedOptions: this.#options, onDamage: () => undefined };
    for await (const { writtenWith: definition, count } of readPacs(
      (await openFile(this.#file)).chunks,
      options,
    )) {
      const digest = digestOf(definition);
      const records = count + (versions.get(digest)?.records ?? 0);
      versions.set(digest, {
        definition,
        digest,
        start: { index: 0, offset: 0 },
        end: Infinity,
        records,
      });
    }
    return [...versions.values()];
  }

  async stored(fate: Stored["fate"] = "copied", known?: Definition): Promise<Stored[]> {
    return (await this.versions(known)).flatMap((version) => {
      const { definition } = version;
      return definition
        ? { definition, fate, isVersion: true, read: () => this.#recordsOf(version) }
        : [];
    });
  }

  /** The records of one version. Damage is passed over: reading the file in earnest reports it. */
  async *#recordsOf({ definition, digest, start, end }: Version): AsyncGenerator<object[], void> {
    this.#job.current = this.#file;
    const ranges = await this.#file.ranges();
    const chunks = ranges
      ? chunksFrom(ranges, start.offset, end)
      : (await openFile(this.#file)).chunks;
    const options = {
      ...this.#readOptions(),
      definitions: [...this.#job.definitions.values(), definition!],
      start,
      onDamage: () => undefined,
    };
    for await (const pac of readPacs(this.#job.unlessStopped(chunks), options))
      if (digestOf(pac.writtenWith) === digest) yield* pac.records();
  }

  /** Whether every Definition that the job has met is among its `definitions`, for a reading to start anywhere. */
  get passesAllOn(): boolean {
    return this.#job.definitions.size < MOST_PASSED_ON;
  }

  /**
   * Each sound PAC, as the target's or else under its own Definition, `from` some place on. With `last`,
   * earlier ones may be left out.
   */
  async *pacs(
    target: Target | undefined,
    last?: number,
    from?: PacPlace,
  ): AsyncGenerator<SoundPac, void> {
    const [file, job] = [this.#file, this.#job];
    const { skipDamaged, drop } = job.options;
    if ((await file.start()).length === 0)
      throw new ConvertError("file", "it is empty, and no PAC is");
    const as = target?.definition;
    const definitions = [...job.definitions.values()];
    const ranges = last === undefined || skipDamaged ? undefined : await file.ranges();
    const start = ranges
      ? await findLast(ranges, last!, as ? [as, ...definitions] : definitions)
      : from;
    const chunks = start?.offset
      ? file.chunks({ start: start.offset })
      : (await openFile(file)).chunks;
    const onDamage = skipDamaged ? (gap: Gap) => this.#report(gap) : undefined;
    const options = {
      ...this.#readOptions(),
      as,
      definitions,
      drop,
      lenient: target?.isInferred,
      start,
      onDamage,
    };
    for await (const pac of readPacs(job.unlessStopped(chunks), options)) {
      if (this.passesAllOn) job.definitions.set(digestOf(pac.writtenWith), pac.writtenWith);
      yield pac;
    }
  }

  async *read({ definition, isInferred }: Target): AsyncGenerator<Frames, void> {
    const job = this.#job;
    const dropped = new Set<number>();
    const as = definition.with(this.#options);
    try {
      for await (const pac of this.pacs({ definition: as, isInferred })) {
        const { source, extensions } = readHeader(pac.pac);
        for (const { type } of extensions) dropped.add(type);
        for await (const bytes of encodeStream(as, pac.records())) yield { bytes, source };
        job.records += pac.count;
      }
    } catch (error) {
      throw blamed(error, { file: this.#file.label, record: job.records });
    }
    if (dropped.size === 0) return;
    const message = `Extensions of type ${[...dropped].join(", ")} were left out, as they may describe the old bytes.`;
    job.note({ code: "extensions", message, choices: [] });
  }

  #readOptions(): ReadPacsOptions {
    return { carriedOptions: this.#options, supportedExtensions: this.#job.options.extensions };
  }

  #report({ offset, length, error }: Gap): void {
    const gap = `skipped ${counted(length, "byte")} from offset ${offset}: ${describeFault(error)}`;
    this.#job.gaps++;
    this.#job.note({
      code: "gap",
      message: [this.#file.label, gap].filter(Boolean).join(": "),
      choices: [],
    });
  }
}
