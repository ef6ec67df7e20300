import { chunksAt } from "#disk";
import { joined } from "./chunks.js";
import type { InputFile } from "./input.js";
import { contentOf } from "./open.js";

/** A part of a file's content, in a shape that another thread can be sent. */
export type Stretch = { readonly start: number; readonly end: number } & (
  { readonly fd: number } | { readonly parts: readonly Uint8Array[] }
);

/** The bytes of a stretch, in chunks that are lent. */
export function chunksIn(stretch: Stretch): AsyncIterable<Uint8Array> | Uint8Array[] {
  return "fd" in stretch
    ? chunksAt(stretch.fd, stretch.start, stretch.end)
    : [joined(stretch.parts)];
}

/** A copy of a stretch, and its memory, which can be given away. */
export function copyToGive(stretch: Stretch): [Stretch, ArrayBufferLike[]] {
  if ("fd" in stretch) return [stretch, []];
  // `joined` copies all but a lone chunk.
  const bytes = joined([...stretch.parts, new Uint8Array()]);
  return [{ ...stretch, parts: [bytes] }, [bytes.buffer]];
}

/** A file's content, inflated if need be, for a reader that only goes forward and may skip much. */
export interface Reel {
  /** Undefined if the file is gzipped. */
  readonly size: number | undefined;
  /** Some bytes, which are fewer only at the end. */
  read(start: number, end: number): Promise<Uint8Array>;
  /** A range that is known to be there. */
  take(start: number, end: number): Promise<Stretch>;
  /** Says that nothing before this place will be asked for. */
  windTo(start: number): void;
  /** Throws if the content ended early for some fault. */
  checkEnd(): void;
  close(): Promise<unknown>;
}

/** Opens a file that is no stream. */
export async function openReel(file: InputFile): Promise<Reel> {
  const ranges = await file.ranges();
  if (!ranges) return new InflatingReel(file);
  const { size, fd } = ranges;
  const read = async (start: number, end: number): Promise<Uint8Array> =>
    ranges.read(Math.min(start, size), Math.min(end, size));
  return {
    size,
    read,
    take: async (start, end) =>
      fd === undefined ? { start, end, parts: [await read(start, end)] } : { start, end, fd },
    windTo: () => undefined,
    checkEnd: () => undefined,
    close: () => Promise.resolve(),
  };
}

class InflatingReel implements Reel {
  readonly size = undefined;
  /** Inflated chunks are new memory, so these can be kept. */
  readonly #chunks: AsyncGenerator<Uint8Array, void>;
  readonly #held: { start: number; bytes: Uint8Array }[] = [];
  #wantedFrom = 0;
  #end = 0;
  #failure: { error: unknown } | undefined;

  constructor(file: InputFile) {
    this.#chunks = contentOf(file.chunks());
  }

  async read(start: number, end: number): Promise<Uint8Array> {
    return joined(await this.#parts(start, end));
  }

  async take(start: number, end: number): Promise<Stretch> {
    return { start, end, parts: await this.#parts(start, end) };
  }

  windTo(start: number): void {
    this.#wantedFrom = start;
  }

  checkEnd(): void {
    if (this.#failure) throw this.#failure.error;
  }

  close(): Promise<unknown> {
    return this.#chunks.return();
  }

  async #parts(start: number, end: number): Promise<Uint8Array[]> {
    const held = this.#held;
    while (this.#end < end) {
      const next = await this.#chunks
        .next()
        .catch((error: unknown) => void (this.#failure = { error }));
      if (!next || next.done) break;
      held.push({ start: this.#end, bytes: next.value });
      this.#end += next.value.length;
      while (held[1] && held[1].start <= this.#wantedFrom) held.shift();
    }
    return held
      .map((each) =>
        each.bytes.subarray(Math.max(0, start - each.start), Math.max(0, end - each.start)),
      )
      .filter(({ length }) => length > 0);
  }
}
