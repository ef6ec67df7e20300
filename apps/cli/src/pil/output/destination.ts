import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { type Destination as Sink, Output } from "@pilpack/convert";
import { escapeText } from "@pilpack/core/escape";
import { UsageError } from "../../terminal/exit.js";
import { drained, type OwnStream, writeOut } from "../../terminal/print.js";
import type { Source } from "../input/source.js";
import { withProgress } from "./progress.js";
import { untilSignal } from "./signals.js";

/** What is written. On a terminal `text` is escaped, and `painted` text already has been. */
export type Content = "painted" | ConstructorParameters<typeof Output>[1];

type Chunk = string | Uint8Array;

/** Where a command's result goes: a file, or one of its own streams. */
export class Destination {
  /** Whether the result, or what a pager or filter makes of it, could collide with a progress bar. */
  readonly #mayBeOnScreen: boolean;
  readonly #sink: Sink;
  readonly #output: Output;

  /** Refuses, before any work is done, to overwrite one of `sources` or to garble a terminal. */
  constructor(path: string | undefined, content: Content, sources: readonly Source[]) {
    const isText = content === "text" || content === "painted";
    const isNamed = path !== undefined && path !== "-";
    const stats = isNamed
      ? statSync(path, { bigint: true, throwIfNoEntry: false })
      : fstatSync(1, { bigint: true });
    // /dev/stdout may lead to a file that the shell is appending to, which must not be replaced.
    const own = (["stdout", "stderr"] as const).find((_, at) =>
      isSameFile(fstatSync(at + 1, { bigint: true }), stats),
    );
    const stream = own && process[own];
    const isTerminal = stream?.isTTY ?? false;
    if (isTerminal && !isText)
      throw new UsageError("the output is binary; name a file with -o, or pipe it on");
    const same =
      stream && sources.find(({ identity }) => identity === `${stats!.dev}:${stats!.ino}`);
    if (same) throw new UsageError(`the output would overwrite ${same.label}, which is being read`);

    this.#mayBeOnScreen = isTerminal || (stream !== undefined && isText && stats!.isFIFO());
    this.#sink = stream ? writerTo(stream, isTerminal && content === "text") : path!;
    this.#output = new Output(this.#sink, isText ? "text" : content, sources);
  }

  /** Writes everything. */
  write(chunks: AsyncIterable<Chunk> | Chunk[], files: readonly Source[] = []): Promise<void> {
    return this.run(files, (_, signal) => this.#output.write(chunks, signal));
  }

  /** Runs a job that reads `files` and writes here. An interrupted one leaves no draft behind. */
  run<Result>(
    files: readonly Source[],
    job: (sink: Sink, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const work = (signal: AbortSignal): Promise<Result> =>
      this.#mayBeOnScreen
        ? job(this.#sink, signal)
        : withProgress(files, () => job(this.#sink, signal));
    return typeof this.#sink === "string"
      ? untilSignal("at once", work)
      : work(new AbortController().signal);
  }
}

function writerTo(stream: OwnStream, escapes: boolean): Sink {
  return (chunk: Uint8Array) => {
    writeOut(escapes ? escapeText(Buffer.from(chunk).toString()) : chunk, stream);
    return drained(stream);
  };
}

function isSameFile(a: BigIntStats, b: BigIntStats | undefined): boolean {
  return a.dev === b?.dev && a.ino === b.ino;
}
