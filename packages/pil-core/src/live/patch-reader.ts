import { Source } from "../bytes/source.js";
import { rootOf } from "../compile/build.js";
import { Deferred } from "../compile/deferred.js";
import type { Decoder } from "../decode/decoder.js";
import { RecordReader } from "../decode/record.js";
import type { Layout } from "../definition/layout.js";
import { PilError } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { leavesOf } from "../nesting/split.js";
import type { ObjectNode } from "../nesting/tree.js";
import { merge } from "../patch/merge.js";
import type { Entries } from "../record/objects.js";
import { compilePatch, type FastPatch } from "./compile/patch.js";

/** Applies consecutive patch frames to rows. A patch may lack a required field, but its result may not. */
export class PatchReader {
  /** Where the next frame starts. */
  at = 0;
  readonly #layout: Layout;
  readonly #root: ObjectNode;
  readonly #scanner: FrameScanner;
  readonly #plain: RecordReader;
  readonly #fast: Deferred<FastPatch>;

  constructor({ layout, readers }: Decoder) {
    const partial = { ...layout, required: [] };
    this.#layout = layout;
    this.#root = rootOf(layout);
    this.#scanner = new FrameScanner(partial);
    this.#plain = new RecordReader(partial, readers);
    this.#fast = new Deferred(() => compilePatch(partial, readers, layout.required), false);
  }

  /** Starts on some frames, under one budget. They are copied, as generated code reads ahead. */
  open(frames: Uint8Array): Source {
    const { longestHead, settings } = this.#layout;
    const source = new Source(new Uint8Array(frames.length + longestHead + 4), settings.maxValues);
    source.bytes.set(frames);
    source.length = frames.length;
    this.at = 0;
    return source;
  }

  /** A new row: `row` with the next patch. */
  next(row: Entries, source: Source): Entries {
    const { budget } = source;
    try {
      const fast = this.#fast.get()?.(row, source, this);
      if (fast) return fast;
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
    }

    source.budget = budget;
    this.at = this.#scanner.scanWhole(source.bytes, this.at, source.length);
    const next = merge(this.#root, row, this.#plain.read(this.#scanner, source, undefined));
    const { required } = this.#layout;
    const values = required.length > 0 ? leavesOf(this.#root, next) : [];
    const lacking = required.find(({ index }) => (values[index] ?? null) === null);
    if (!lacking) return next;
    const detail = "The patch takes the value of a required field away";
    throw new PilError("malformed", "required-field", detail, { field: lacking.name });
  }
}
