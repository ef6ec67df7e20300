import { UsageError } from "../../terminal/exit.js";
import { Source } from "./source.js";

/** The files of data that a command reads, one after another. */
export class Files implements Iterable<Source> {
  readonly all: readonly Source[];
  #current: Source;

  /** With no file, it is stdin. */
  constructor(sources: readonly Source[]) {
    this.all = sources.length > 0 ? sources : [new Source(undefined)];
    this.#current = this.all[0]!;
    if (this.all.filter(({ isStdin }) => isStdin).length > 1) {
      throw new UsageError("stdin can be read only once");
    }
  }

  /** The name of the one that is being read, which a fault is blamed on. */
  get name(): string {
    return this.#current.name;
  }

  get isKeyboard(): boolean {
    return this.all.some(({ isKeyboard }) => isKeyboard);
  }

  get size(): number {
    return this.all.reduce((sum, { size }) => sum + size, 0);
  }

  get bytesRead(): number {
    return this.all.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  }

  /** Goes back to one of them, for work on what it gave. */
  returnTo(source: Source): void {
    this.#current = source;
  }

  *[Symbol.iterator](): Generator<Source, void> {
    for (const source of this.all) yield (this.#current = source);
  }
}
