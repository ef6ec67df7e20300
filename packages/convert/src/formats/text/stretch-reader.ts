import type { Definition } from "@pilpack/core";
import { packFrameStream, type PackStreamOptions } from "@pilpack/pac";
import { sizesOf } from "@pilpack/pac/scan";
import { copiesOf } from "../../file/chunks.js";
import type { TextOptions } from "../../options.js";
import { Bookmark } from "./bookmark.js";
import { framesOf } from "./read-frames.js";

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** One reading of a file, which is handed its text a stretch at a time, the head first. */
export class StretchReader {
  readonly bookmark = new Bookmark();
  readonly #definition: Definition;
  readonly #frames: AsyncGenerator<Uint8Array, void>;
  /** A step that is under way. Between stretches it waits for text. */
  #step: Promise<IteratorResult<Uint8Array, void>> | undefined;
  #text: Chunks | undefined;
  #wake = (): void => undefined;
  #onDrained = (): void => undefined;

  constructor(definition: Definition, options: TextOptions, onCount?: (count: number) => void) {
    this.#definition = definition;
    this.#frames = framesOf(
      definition,
      this.#source(),
      { ...options, bookmark: this.bookmark },
      onCount,
    );
  }

  /** The frames of the records that some more text completes, or with none, the file's end. They are lent. */
  async *frames(text: Chunks | undefined): AsyncGenerator<Uint8Array, void> {
    const drained = new Promise<void>((resolve) => (this.#onDrained = resolve));
    this.#text = text;
    this.#wake();
    for (;;) {
      const step = await Promise.race([(this.#step ??= this.#frames.next()), drained]);
      if (!step || step.done) return;
      this.#step = undefined;
      yield step.value;
    }
  }

  /** The same in PACs of their own, or as they are if there are no `options`. Only a first PAC may be empty. */
  async *read(
    text: Chunks | undefined,
    options: PackStreamOptions | undefined,
    isFirst = false,
  ): AsyncGenerator<Uint8Array, void> {
    if (!options) {
      yield* copiesOf(this.frames(text));
      return;
    }
    for await (const pac of packFrameStream(this.#definition, this.frames(text), options))
      if (isFirst || sizesOf(pac).count > 0) yield pac;
  }

  /** Readers ask for a chunk only once they have passed on all that they can make of the last. */
  async *#source(): AsyncGenerator<Uint8Array, void> {
    while (this.#text) {
      yield* this.#text;
      this.bookmark.hurry();
      yield new Uint8Array();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        this.#onDrained();
      });
    }
  }
}
