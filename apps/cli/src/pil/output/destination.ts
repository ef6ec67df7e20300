import { randomUUID } from "node:crypto";
import { createWriteStream, fstatSync, lstatSync, rmSync, type Stats, statSync } from "node:fs";
import { access, chmod, constants, readlink, realpath, rename } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { gzipChunks, parseFileName } from "@pilpack/convert";
import { escapeText } from "@pilpack/core/escape";
import { UsageError } from "../../terminal/exit.js";
import { drained, writeOut } from "../../terminal/print.js";
import { asColumnFormat, type ColumnFormat } from "../input/columns.js";
import type { Source } from "../input/source.js";
import { writeDurably } from "./durable.js";

type Chunk = string | Uint8Array;
type Chunks = AsyncIterable<Chunk> | Chunk[];

/** What is written. On a terminal `text` is escaped, and `painted` text already has been. */
export type Content = "text" | "painted" | "binary" | ColumnFormat;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Where a command's result goes: a file, gzipped if its name says so, or stdout. */
export class Destination {
  readonly isTerminal: boolean;
  /** Whether the result, or what a pager or filter makes of it, could collide with a progress bar. */
  readonly mayBeOnScreen: boolean;
  readonly #content: Content;
  readonly #isGzipped: boolean;
  readonly #path: string | undefined;
  readonly #existing: Stats | undefined;

  /** Refuses, before any work is done, to overwrite one of `sources` or to garble a terminal. */
  constructor(path: string | undefined, content: Content, sources: Source[]) {
    this.#content = content;
    if (path === "") throw new UsageError("-o needs the name of a file");
    const { format, extension, isGzipped } = parseFileName(path ?? "");
    if (format === "foreign") {
      throw new UsageError(`pil does not write ${extension} files; -o needs another extension`);
    }
    if (asColumnFormat(format) && format !== content) {
      throw new UsageError(
        `only \`pil unpack\` writes ${extension} files; -o needs another extension`,
      );
    }
    const isBinary = content !== "text" && content !== "painted";
    this.#isGzipped = isGzipped;
    const stdout = fstatSync(1);
    const isNamed = path !== undefined && path !== "-";
    const existing = isNamed ? statSync(path, { throwIfNoEntry: false }) : stdout;
    // /dev/stdout may lead to a file that the shell is appending to, which must not be replaced.
    this.#path = isSameFile(stdout, existing) ? undefined : path;
    this.#existing = existing;
    this.isTerminal = this.#path === undefined && process.stdout.isTTY;
    this.mayBeOnScreen =
      this.isTerminal || (this.#path === undefined && !isBinary && stdout.isFIFO());

    if (this.isTerminal && isBinary) {
      throw new UsageError("the output is binary; name a file with -o, or pipe it on");
    }
    if (existing?.isDirectory()) throw new UsageError(`${String(path)} is a folder, not a file`);
    const same = sources.find(({ stats }) => stats.isFile() && isSameFile(stats, existing));
    if (same) throw new UsageError(`the output would overwrite ${same.name}, which is being read`);
  }

  /** Writes everything. A file appears only once it is whole; stdout gets each chunk as it comes. */
  async write(content: Chunks): Promise<void> {
    const chunks = this.#isGzipped ? gzipChunks(content) : content;
    if (this.#path === undefined) return this.#writeToStdout(chunks);
    // A device or a named pipe cannot be replaced.
    if (this.#existing?.isFile() === false) return pipeline(chunks, createWriteStream(this.#path));
    return this.#replace(this.#path, chunks);
  }

  async #writeToStdout(chunks: Chunks): Promise<void> {
    const escapes = this.isTerminal && this.#content === "text";
    for await (const chunk of chunks as AsyncIterable<string | Uint8Array>) {
      writeOut(escapes ? escapeText(Buffer.from(chunk).toString()) : chunk);
      await drained();
    }
  }

  async #replace(path: string, chunks: Chunks): Promise<void> {
    const mode = this.#existing && this.#existing.mode & 0o777;
    // Renaming would replace a symbolic link itself, and would get past a read-only file.
    const target = await followLinks(path);
    if (this.#existing) await access(target, constants.W_OK);
    await access(dirname(target), constants.W_OK);

    const draft = join(await realpath(dirname(target)), `.pil-${randomUUID()}.tmp`);
    const discard = (): void => rmSync(draft, { force: true });
    const interrupt = (signal: NodeJS.Signals): void => {
      discard();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, interrupt);
    try {
      await writeDurably(draft, mode, chunks);
      if (mode !== undefined) await chmod(draft, mode);
      await rename(draft, target);
    } finally {
      discard();
      for (const signal of SIGNALS) process.off(signal, interrupt);
    }
  }
}

/** Where a path leads, even if no file is there yet. A loop of links has been refused by `stat`. */
async function followLinks(path: string): Promise<string> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = await readlink(path);
  // Not `join`, which would cancel a `..` against a folder that is itself a link.
  return followLinks(isAbsolute(target) ? target : `${dirname(path)}/${target}`);
}

function isSameFile(a: Stats, b: Stats | undefined): boolean {
  return a.dev === b?.dev && a.ino === b.ino;
}
