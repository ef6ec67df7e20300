import { appendBytes, identityOf, systemPath } from "#disk";
import type { Definition } from "@pilpack/core";
import { ConvertError } from "../errors.js";
import { LF } from "../fast/bytes.js";
import { joined } from "../file/chunks.js";
import type { InputFile } from "../file/input.js";
import { parseFileName } from "../file/name.js";
import type { Destination } from "../file/output.js";
import type { Job } from "../job.js";
import type { PackFilesOptions } from "../packing.js";
import { counted } from "../wording.js";
import { faultIn, linesIn } from "./lines.js";
import { mayBeJsonLines } from "./recognise.js";

const LINE_END = Uint8Array.of(LF);

/** The file to which a job adds the lines that are no record, each as it came. */
export class Rejects {
  readonly #path: string;
  readonly #job: Job<PackFilesOptions>;
  #count = 0;

  /** Refuses, before any record is read, a file that cannot take them and a job that has no such lines. */
  constructor(path: string, job: Job<PackFilesOptions>, destination: Destination) {
    [this.#path, this.#job] = [systemPath(path), job];
    for (const file of job.files) if (!mayBeJsonLines(file, job.options)) throw notLines(file);
    const refuse = (): never => {
      throw new ConvertError("option", `the rejects need a file of their own, and ${path} is not`);
    };
    if (path === destination || parseFileName(path).format === "pac") refuse();
    appendBytes(this.#path, new Uint8Array());
    const others = job.files.map(({ identity }) => identity);
    if (typeof destination === "string") others.push(identityOf(destination));
    const identity = identityOf(path);
    if (identity && others.includes(identity)) refuse();
  }

  /** Whole lines, with a blank one in place of each that it has taken, so that the others keep their numbers. */
  async *sift(text: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
    const definition = this.#job.options.definition as Definition | undefined;
    for await (const lines of text) {
      const [kept, rejected] = [[] as Uint8Array[], [] as Uint8Array[]];
      for (const line of linesIn(lines)) {
        const isBad = faultIn(line, definition) !== undefined;
        kept.push(isBad ? LINE_END : line);
        if (isBad) rejected.push(line.at(-1) === LF ? line : joined([line, LINE_END]));
      }
      if (rejected.length > 0) appendBytes(this.#path, joined(rejected));
      this.#count += rejected.length;
      yield rejected.length > 0 ? joined(kept) : lines;
    }
  }

  note(): void {
    if (this.#count === 0) return;
    const message = `${this.#path}: added ${counted(this.#count, "line")} that held no record.`;
    this.#job.note({ code: "rejected", message, choices: [] });
  }
}

/** The refusal of a file of another format, all of which would be rejected. */
export function notLines({ label = "the input" }: InputFile): ConvertError {
  const detail = `only lines of JSON in UTF-8 can be rejected, and ${label} is of another format`;
  return new ConvertError("option", detail);
}
