import { filesIn, InputFile, openFile } from "@pilpack/convert";
import { DataError, UsageError } from "../../terminal/exit.js";

/** A first JSON object that is longer than this is taken to be the only one. */
const TEXT_BYTES = 2 ** 21;

/** A file that an argument names, or stdin. */
export class Source extends InputFile {
  declare readonly label: string;
  readonly isStdin: boolean;
  readonly isKeyboard: boolean;

  /** Opens `path`, or stdin when there is none or it is `-`. */
  constructor(path: string | undefined) {
    const isStdin = path === undefined || path === "-";
    super(isStdin ? 0 : path);
    this.isStdin = isStdin;
    this.isKeyboard = isStdin && process.stdin.isTTY;
  }

  async holdsPacs(): Promise<boolean> {
    return (await this.binaryFormat()) === "pac";
  }

  /** Its first megabytes as text, to tell one JSON object from several. */
  async startOfText(): Promise<string> {
    const bytes = await this.peek(({ length }) => length >= TEXT_BYTES);
    return new TextDecoder(
      bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8",
    ).decode(bytes);
  }

  /** Reads and inflates everything, or refuses as soon as it is more than `what` may be. */
  async readAll(maxBytes: number, what: string): Promise<Buffer> {
    const tooLarge = new DataError(`larger than ${maxBytes / 2 ** 20} MiB, the limit for ${what}`);
    if (this.size > maxBytes) throw tooLarge;
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of (await openFile(this)).chunks) {
      if ((length += chunk.length) > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}

/** Opens some paths. A folder stands for its Parquet files. */
export function sourcesAt(paths: readonly string[]): Source[] {
  return paths
    .flatMap((path) => (path === "-" ? path : filesIn(path)))
    .map((path) => new Source(path));
}

/** The files of data that a command reads. With none, it is stdin. */
export function orStdin(sources: readonly Source[]): Source[] {
  if (sources.filter(({ isStdin }) => isStdin).length > 1)
    throw new UsageError("stdin can be read only once");
  return sources.length > 0 ? [...sources] : [new Source(undefined)];
}

/** Refuses to take both a Definition and data from stdin. */
export function refuseBothOnStdin(definition: Source, files: readonly Source[]): void {
  if (definition.isStdin && files.some(({ isStdin }) => isStdin))
    throw new UsageError("the Definition and the input cannot both come from stdin");
}

/** Refuses to wait for bytes that nobody can type. */
export function refuseKeyboard(files: readonly Source[], verb: string): void {
  if (files.some(({ isKeyboard }) => isKeyboard))
    throw new UsageError(`name the file to ${verb}, or pipe it in`);
}
