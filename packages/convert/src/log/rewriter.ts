import type { RangedFile, SoundPac } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { newestOf } from "@pilpack/core/infer";
import { digestOf, readHeader } from "@pilpack/pac";
import { ConvertError } from "../errors.js";
import { joined } from "../file/chunks.js";
import { InputFile } from "../file/input.js";
import { keptIn } from "../fit/append.js";
import { chooseDefinition } from "../fit/choose.js";
import type { Frames } from "../formats/format.js";
import { jsonPrinter } from "../formats/json/write.js";
import { PacInput } from "../formats/pac/input.js";
import { finishPacs } from "../formats/pac/output.js";
import { printRows, whole } from "../formats/text/pacs-to-text.js";
import type { Printer } from "../formats/text/printer.js";
import { framesOf } from "../formats/text/read-frames.js";
import { Job } from "../job.js";
import { gzipOf, type PackFilesOptions } from "../packing.js";
import { LogPacker } from "./packer.js";
import { firstVersion, isOfLog } from "./versions.js";

/** The options of a job that rewrites a file. */
export interface RewriteOptions extends PackFilesOptions {
  /** Infer the Definition anew from the records, as JSON. Default: only if a log's writer inferred the old one. */
  infer?: boolean | undefined;
}

type Chunks = AsyncGenerator<Uint8Array, void>;

/** Makes the PACs that are to replace a file's: first of `all` that it has, then of any `more` that come. */
export class Rewriter {
  readonly #job: Job<RewriteOptions>;
  readonly #printers = new Map<Definition, Printer>();
  #definition!: Definition;
  /** Set if the Definition is inferred anew. It has a job of its own, as its versions are not the old file's. */
  #packer: LogPacker | undefined;

  constructor(job: Job<RewriteOptions>) {
    this.#job = job;
  }

  async *all(file: RangedFile): Chunks {
    const job = this.#job;
    const input = new PacInput(new InputFile(file), job);
    const versions = (await keptIn(input)).map(({ definition }) => definition);
    if (!(job.options.infer ?? versions.every(isOfLog))) {
      this.#definition = (await chooseDefinition(job, [[job.current, input]])).definition;
      return yield* this.#copied(input);
    }
    const text = this.#textOf(input.pacs(undefined));
    const { definition } = await firstVersion(job, text, newestOf(versions));
    const own = new Job<PackFilesOptions>(job.options);
    own.definitions.set(digestOf(definition), definition);
    this.#packer = new LogPacker(own);
    yield* finishPacs(definition, this.#framesOf(input, definition), {}, gzipOf(job.options));
  }

  async *more(added: RangedFile): Chunks {
    const job = this.#job;
    const input = new PacInput(new InputFile(added), job);
    const known = job.definitions.size;
    await keptIn(input);
    if (!this.#packer) {
      if (job.definitions.size === known) return yield* this.#copied(input);
      throw new ConvertError("file", "a new version was appended meanwhile; try again");
    }
    for await (const pac of input.pacs(undefined)) {
      const text = [];
      for await (const chunk of this.#textOf([pac])) text.push(chunk);
      yield* this.#packer.pacsOf(joined(text), sourceOf(pac));
      job.records += pac.count;
    }
  }

  async *#copied(input: PacInput): Chunks {
    const [job, definition] = [this.#job, this.#definition];
    for await (const pac of input.pacs(undefined)) refuseExtensions(pac);
    const frames = input.read({ definition, isInferred: true });
    yield* finishPacs(definition, frames, {}, gzipOf(job.options));
  }

  /** Each run of PACs that have one source name is read as one text. */
  async *#framesOf(input: PacInput, definition: Definition): AsyncGenerator<Frames, void> {
    const pacs = input.pacs(undefined);
    let next = await pacs.next();
    async function* runOf(source: string | undefined): AsyncGenerator<SoundPac, void> {
      for (; !next.done && sourceOf(next.value) === source; next = await pacs.next())
        yield next.value;
    }
    const onCount = (count: number): void => void (this.#job.records += count);
    const options = { format: "jsonl", isAsWritten: true } as const;
    while (!next.done) {
      const source = sourceOf(next.value);
      for await (const bytes of framesOf(definition, this.#textOf(runOf(source)), options, onCount))
        yield { bytes, source };
    }
  }

  #textOf(pacs: AsyncIterable<SoundPac> | SoundPac[]): Chunks {
    return printRows(whole(pacs), (pac) => {
      const definition = pac?.definition as Definition | undefined;
      if (definition && !this.#printers.has(definition))
        this.#printers.set(definition, jsonPrinter(definition, undefined, false));
      return definition && this.#printers.get(definition);
    });
  }
}

function sourceOf(pac: SoundPac): string | undefined {
  refuseExtensions(pac);
  return readHeader(pac.pac).source;
}

/** Another program's extensions may describe the old bytes, and no copy of those would be left. */
function refuseExtensions({ pac, index }: SoundPac): void {
  const [first] = readHeader(pac).extensions;
  const detail = `PAC ${index} has an extension of type ${first?.type}, which would be lost`;
  if (first) throw new ConvertError("file", detail);
}
