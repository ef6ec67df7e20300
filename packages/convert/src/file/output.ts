import { identityOf, isReplaceable, replaceFile } from "#disk";
import { PilError, type StreamOf } from "@pilpack/core";
import { itemsOf } from "@pilpack/core/scan";
import { ConvertError } from "../errors.js";
import type { InputFile } from "./input.js";
import { parseFileName } from "./name.js";
import { gzipChunks } from "./open.js";

/** Where a job's result goes: a path in Node, a web stream, or a function that takes each chunk. */
export type Destination = string | WritableStream<Uint8Array> | ((chunk: Uint8Array) => unknown);

/** What is written, as far as a file's name can contradict it. */
export type Content = "text" | "binary" | "arrow" | "parquet";

/** A destination that has been found to suit what is to be written. */
export class Output {
  /** How many bytes it has been given. */
  bytes = 0;
  readonly #destination: Destination;

  /** Refuses, before any work is done, a misleading name or a path to one of `inputs`. */
  constructor(destination: Destination, content: Content, inputs: readonly InputFile[]) {
    this.#destination = destination;
    if (typeof destination === "string") checkPath(destination, content, inputs);
    else if (typeof destination !== "function" && !("getWriter" in Object(destination))) {
      const detail = "Expected a path, a WritableStream or a function to write to";
      throw new PilError("invalid", "argument", detail);
    }
  }

  /** Whether a write that fails leaves no trace, so that it can be started again. */
  get canStartOver(): boolean {
    return typeof this.#destination === "string" && isReplaceable(this.#destination);
  }

  /** A file appears only once it is whole, gzipped if its name says so. Others get each chunk as it comes. */
  async write(content: StreamOf<string | Uint8Array>, signal?: AbortSignal): Promise<void> {
    const destination = this.#destination;
    this.bytes = 0;
    const isGzipped = typeof destination === "string" && parseFileName(destination).isGzipped;
    const chunks = this.counting(isGzipped ? gzipChunks(content) : content, signal);
    if (typeof destination === "string") return replaceFile(destination, chunks, signal);
    if (typeof destination === "function") {
      for await (const chunk of chunks) await destination(chunk);
      return;
    }
    const writer = destination.getWriter();
    try {
      for await (const chunk of chunks) await writer.write(chunk);
      await writer.close();
    } catch (error) {
      await writer.abort(error).catch(Boolean);
      throw error;
    }
  }

  /** Chunks as bytes, which are counted, until `signal` is aborted. */
  async *counting(
    content: StreamOf<string | Uint8Array>,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of itemsOf(content)) {
      signal?.throwIfAborted();
      const bytes = typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
      this.bytes += bytes.length;
      yield bytes;
    }
  }
}

function checkPath(path: string, content: Content, inputs: readonly InputFile[]): void {
  const refuse = (detail: string): never => {
    throw new ConvertError("option", detail);
  };
  const { format, extension } = parseFileName(path);
  const isColumns = format === "arrow" || format === "parquet";
  const named = isColumns ? format : format === "pac" || format === "frames" ? "binary" : "text";
  if (path === "") refuse("the output needs the name of a file");
  if (format === "foreign")
    refuse(`pilpack does not write ${extension} files; the output needs another extension`);
  if (format && named !== content)
    refuse(`the output is ${content}, and a ${extension} file is not`);
  const identity = identityOf(path);
  const same = inputs.find((input) => identity && input.identity === identity);
  if (same) refuse(`the output would overwrite ${same.label!}, which is being read`);
}
