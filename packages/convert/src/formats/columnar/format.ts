import { type Definition, encodeStream } from "@pilpack/core";
import { evolve } from "@pilpack/core/evolve";
import { DYNAMIC, keyOf } from "@pilpack/core/forms";
import { jsonColumns } from "@pilpack/core/json";
import type { InputFile } from "../../file/input.js";
import type { Job } from "../../job.js";
import type { Rows } from "../../rows.js";
import {
  type Format,
  type Frames,
  type Input,
  splitNames,
  type Stored,
  type Target,
  type Writing,
} from "../format.js";
import { fieldsByColumn } from "./in/definition.js";
import type { ColumnReadOptions, OpenedColumns } from "./in/records.js";
import type { ColumnSource } from "./in/source.js";
import type { ColumnWriteOptions } from "./out/batches.js";

type Read = (source: ColumnSource, options: ColumnReadOptions) => Promise<OpenedColumns>;
type Write = (
  rows: AsyncIterable<Rows>,
  options: ColumnWriteOptions,
  to: string,
) => AsyncIterable<Uint8Array>;

/** A format of columns, from its reader and its writer. */
export function columnFormat(read: Read, write: Write): Format {
  return {
    open: (file, job) => new ColumnInput(read, file, job),
    write: (rows, writing) => written(write, rows as AsyncIterable<Rows>, writing),
  };
}

async function* written(
  write: Write,
  rows: AsyncIterable<Rows>,
  { to, job }: Writing,
): AsyncGenerator<Uint8Array, void> {
  const options: ColumnWriteOptions = { onNote: job.note };
  // The writer reads its options at the first PAC, whose Definition shows which names have commas.
  async function* naming(): AsyncGenerator<Rows, void> {
    for await (const each of rows) {
      const keys = (): string[] =>
        jsonColumns(each.pac.definition as Definition).map(({ key }) => key);
      options.fields ??= job.options.fields && splitNames(job.options.fields, keys());
      yield each;
    }
  }
  yield* write(naming(), options, to);
}

class ColumnInput implements Input {
  readonly #read: Read;
  readonly #file: InputFile;
  readonly #job: Job;
  #own: Definition | undefined;
  /** The records of a stream that was opened for its Definition, and cannot be opened again. */
  #waiting: OpenedColumns["records"] | undefined;

  constructor(read: Read, file: InputFile, job: Job) {
    this.#read = read;
    this.#file = file;
    this.#job = job;
  }

  async stored(): Promise<Stored[]> {
    const { name } = this.#job.options;
    const { definition, columns, records } = await this.#open({ name, onNote: this.#job.note });
    if (this.#file.isStream) this.#waiting = records;
    this.#own = definition;
    return [
      { definition, fate: "typed", read: (wanted) => this.#valuesOf(definition, columns, wanted) },
    ];
  }

  async *#valuesOf(
    definition: Definition,
    columns: readonly string[],
    wanted: readonly string[],
  ): AsyncGenerator<object[], void> {
    this.#job.current = this.#file;
    const fieldOf = fieldsByColumn(definition);
    const fields = columns.filter((column) =>
      wanted.includes(fieldOf.get(column)?.name ?? DYNAMIC),
    );
    if (fields.length > 0) yield* (await this.#open({ definition, fields })).records;
  }

  async *read({ definition, isInferred }: Target): AsyncGenerator<Frames, void> {
    const own = isInferred ? this.#own! : definition;
    const options = { definition: own, onNote: isInferred ? undefined : this.#job.note };
    const records = this.#waiting ?? (await this.#open(options)).records;
    const evolution = takesAsTheyAre(definition, own)
      ? undefined
      : evolve(own, definition, { lenient: true });
    const frames = encodeStream(evolution ? own : definition, this.#counting(records));
    for await (const bytes of frames) yield { bytes: evolution?.frames(bytes) ?? bytes };
  }

  async *#counting(batches: AsyncIterable<object[]>): AsyncGenerator<object[], void> {
    for await (const batch of batches) {
      this.#job.records += batch.length;
      yield batch;
    }
  }

  async #open(options: ColumnReadOptions): Promise<OpenedColumns> {
    const [file, { fields, codegen }] = [this.#file, this.#job.options];
    // Only Arrow's stream, which starts with this byte, can be read without the index at a file's end.
    if ((await file.start())[0] !== 0xff) await file.keep();
    const chosen = fields?.map(String).flatMap((list) => list.split(","));
    const opened = await this.#read((await file.ranges()) ?? file, {
      fields: chosen,
      fileName: file.name,
      ...options,
    });
    const definition = codegen === false ? opened.definition.with({ codegen }) : opened.definition;
    return { ...opened, definition, records: this.#job.unlessStopped(opened.records) };
  }
}

/** Whether one Definition encodes the records of another, with no value or key to move. */
function takesAsTheyAre(target: Definition, { fields }: Definition): boolean {
  const byName = new Map(target.fields.map((field) => [field.name, field]));
  const hasDynamic = fields.some(({ name }) => name === DYNAMIC);
  return (
    (!hasDynamic || fields.length === target.fields.length) &&
    fields.every((field) => {
      const twin = byName.get(field.name);
      return twin?.type === field.type && keyOf(twin) === keyOf(field);
    })
  );
}
