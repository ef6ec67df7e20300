import {
  chunksFrom,
  findLast,
  listVersions,
  type PacPlace,
  type RangedFile,
  readPacs,
  type SoundPac,
  type Version,
} from "@pilpack/compression";
import { type Definition, encodeStream, type Options } from "@pilpack/core";
import { digestOf, readHeader } from "@pilpack/pac";
import { blamed, ConvertError } from "../../errors.js";
import type { InputFile } from "../../file/input.js";
import { openFile } from "../../file/open.js";
import type { Frames, Input, Stored, Target } from "../format.js";
import { type PacJob, PacReading } from "./reading.js";

/** A file of PACs, plain or compressed, of any versions. */
export class PacInput implements Input {
  readonly reading: PacReading;
  readonly #file: InputFile;
  readonly #job: PacJob;
  readonly #options: Options;
  #versions: Version[] | undefined;

  constructor(file: InputFile, job: PacJob) {
    this.#file = file;
    this.#job = job;
    this.reading = new PacReading(job, file.label);
    this.#options = this.reading.options;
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
      ...this.reading.readOptions,
      definitions: [...this.#job.definitions.values(), definition!],
      start,
      onDamage: () => undefined,
    };
    for await (const pac of readPacs(this.#job.unlessStopped(chunks), options))
      if (digestOf(pac.writtenWith) === digest) yield* pac.records();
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
    const [file, { reading }] = [this.#file, this];
    const { skipDamaged } = this.#job.options;
    if ((await file.start()).length === 0)
      throw new ConvertError("file", "it is empty, and no PAC is");
    const ranges = last === undefined || skipDamaged ? undefined : await file.ranges();
    if (ranges) return yield* this.#lastPacs(ranges, target, last!);
    const chunks = from?.offset
      ? file.chunks({ start: from.offset })
      : (await openFile(file)).chunks;
    const onDamage = skipDamaged ? reading.report : undefined;
    for await (const pac of reading.pacsIn(chunks, target, from, onDamage))
      yield reading.matchesIn(pac);
  }

  /** Under a filter it goes back in ever longer steps, until it has enough matches. */
  async *#lastPacs(
    file: RangedFile,
    target: Target | undefined,
    last: number,
  ): AsyncGenerator<SoundPac, void> {
    const { reading } = this;
    const found: SoundPac[][] = [];
    for (let [count, end, matches] = [last, file.size, 0]; ; count = 8 * count + 2 ** 16) {
      const start = await findLast(file, count, reading.known(target));
      const pacs = reading.pacsIn(chunksFrom(file, start.offset, end), target, start, undefined);
      if (!this.#job.options.filter) return yield* pacs;
      found.unshift([]);
      for await (const whole of pacs) {
        const pac = reading.matchesIn(whole);
        found[0]!.push(pac);
        matches += pac.count;
        // All the matches of a long step could fill the memory.
        for (
          let first;
          (first = found[0]![0]!) !== pac && matches - first.count >= last;
          matches -= first.count
        )
          found[0]!.shift();
      }
      if (matches >= last || (end = start.offset) === 0) return yield* found.flat();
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
}
