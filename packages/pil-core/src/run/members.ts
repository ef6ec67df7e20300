import { build } from "../compile/build.js";
import { BATCH_BYTES } from "../bytes/chunks.js";
import { Source } from "../bytes/source.js";
import type { Codec } from "../codec.js";
import { decodeBatches } from "../decode/batches.js";
import { fastWalk, FRAMES_BEFORE_CODE, type WalkCode } from "../decode/compile/walk.js";
import { Progress } from "../decode/decoder.js";
import { codecOf } from "../definition.js";
import type { Description } from "../definition/document.js";
import { fieldNamed, type Field } from "../definition/layout.js";
import { overBudget } from "../errors/limits.js";
import { malformed, PilError, placed } from "../errors/pil-error.js";
import { LIST_COST } from "../record/costs.js";
import { CommonFrame } from "./common-frame.js";
import { FrameCursor } from "./cursor.js";
import { VALIDATE } from "./frame-copier.js";
import { MemberIndex } from "./member-index.js";

/** Where a container has its frames. They run from `start` to the end of its bytes. */
export interface MembersPlace {
  /** The common frame lies from here to `start`, and is empty if there is none. */
  readonly commonStart: number;
  readonly start: number;
  readonly count: number;
}

/** A stream builds this many bytes of members in one go. More records would outlive the nursery. */
const ONE_BATCH = 1 << 18;
/** The most that a batch of a stream spends on inherited values. */
const BATCH_COST = 1 << 22;

/** A Definition's exact CBOR, which must not be changed. Unlike `bytes`, no caller has had it. */
export function documentOf(definition: Description): Uint8Array {
  return codecOf(definition).bytes;
}

/** A known number of borrowed frames, with the common frame that they inherit from, if any. */
export class Members {
  readonly count: number;
  readonly fields: readonly Field[];
  readonly #codec: Codec;
  readonly #bytes: Uint8Array;
  readonly #start: number;
  readonly #place: MembersPlace;
  readonly #common: CommonFrame | undefined;
  #lazySource: Source | undefined;

  /** Validates the common frame. The members are yet to be read. */
  constructor(definition: Description, bytes: Uint8Array, place: MembersPlace) {
    const { commonStart, start, count } = place;
    const codec = (this.#codec = codecOf(definition));
    this.count = count;
    this.fields = codec.layout.fields;
    this.#bytes = bytes;
    this.#start = start;
    this.#place = place;
    this.#common =
      commonStart < start ? new CommonFrame(codec.decoder, bytes, commonStart, start) : undefined;
  }

  /** A cursor that is on the common frame, and must stay there. */
  get common(): FrameCursor | undefined {
    return this.#common?.cursor;
  }

  get #source(): Source {
    return (this.#lazySource ??= new Source(this.#bytes, this.#codec.layout.settings.maxValues));
  }

  /** The same members, read under other options. `definition` must have the same bytes. */
  under(definition: Description): Members {
    return codecOf(definition) === this.#codec
      ? this
      : new Members(definition, this.#bytes, this.#place);
  }

  /** A copy with only some members, whose starts and ends are given in turn. */
  only(definition: Description, spans: readonly number[]): Members {
    const common = this.#bytes.subarray(this.#place.commonStart, this.#start);
    const length = spans.reduce((sum, at, i) => (i % 2 ? sum + at : sum - at), common.length);
    const bytes = new Uint8Array(length);
    bytes.set(common);
    for (let i = 0, at = common.length; i < spans.length; i += 2) {
      const start = spans[i]!;
      // Neighbours are copied as one.
      while (spans[i + 1] === spans[i + 2]) i += 2;
      bytes.set(this.#bytes.subarray(start, spans[i + 1]), at);
      at += spans[i + 1]! - start;
    }
    const count = spans.length / 2;
    return new Members(definition, bytes, { commonStart: 0, start: common.length, count });
  }

  /** The field with this name. */
  field(name: string): Field {
    return fieldNamed(this.#codec.layout, name);
  }

  /** Charges `maxValues` for so many bytes of memory, and for a value of `field` in every member. */
  spend(bytes: number, field?: Field): void {
    const each = field ? this.#codec.decoder.readers[field.index]!.cost : 0;
    this.#source.spend(Math.floor(bytes / 16) + each * this.count);
  }

  /** One member's own copy of a common value, charged to `maxValues`. */
  inherited(field: Field): unknown {
    return this.#common?.valueFor(field.index, this.#source);
  }

  /**
   * Validates each member's structure, and visits it. Given `code` that does what `visit` does, it
   * visits only the frames that the code gives up.
   */
  walk(visit: (frame: FrameCursor, row: number) => void, code?: WalkCode, context?: unknown): void {
    for (const { frame, row } of this.steps(code, context)) {
      try {
        visit(frame, row);
      } catch (error) {
        throw placed(error, { record: row });
      }
    }
  }

  /** The same walk, for a caller that has to pause. It yields the frames that `walk` visits. */
  *steps(code?: WalkCode, context?: unknown): Generator<{ frame: FrameCursor; row: number }, void> {
    const { decoder } = this.#codec;
    const { count } = this;
    const source = this.#source;
    const common = this.#common;
    const cursor = new FrameCursor(decoder, source);
    const fast = code && count >= FRAMES_BEFORE_CODE ? fastWalk(decoder, code) : undefined;
    const progress = new Progress(this.#start);
    try {
      for (; ; progress.count++) {
        fast?.(source, progress, count, common, context);
        const end = progress.count < count ? cursor.moveTo(progress.at) : -1;
        if (end < 0) break;
        common?.refuseOverride(cursor.scanner);
        cursor.scanner.checkRequired(common?.masks);
        cursor.checkShape(common?.cursor);
        yield { frame: cursor, row: progress.count };
        progress.at = end;
      }
    } catch (error) {
      throw placed(error, { record: progress.count });
    }
    this.#checkFilled(progress);
  }

  /** What `source` returns with `bindings` in scope, if code can be generated. It is for frames too wide for a walk's. */
  compile(source: string, bindings: object): unknown {
    return build(this.#codec.layout, bindings, () => source, true);
  }

  /** The record whose frame starts at `start`, with its inherited fields and a budget of its own. */
  recordAt(start: number): Record<string, unknown> {
    const records: Record<string, unknown>[] = [];
    this.#codec.decoder.append(records, this.#bytes, new Progress(start), start + 1, this.#common);
    return records[0]!;
  }

  /** Validates every member and every value, building nothing. */
  validate(): void {
    this.walk((frame) => frame.checkAll(), VALIDATE);
  }

  /** Validates them likewise, and gives access to them by number. */
  index<Read>(): MemberIndex<Read> {
    return new MemberIndex(this.#codec, this.#bytes, this, this.#common);
  }

  /** Every record, with its inherited fields, validated and built in one pass. */
  decode(): unknown[] {
    const { decoder, layout } = this.#codec;
    if (this.count * this.#leastCost() > layout.settings.maxValues) throw overBudget();
    const records: Record<string, unknown>[] = [];
    const progress = new Progress(this.#start);
    try {
      decoder.append(records, this.#bytes, progress, this.#bytes.length, this.#common);
    } catch (error) {
      // Whatever follows the last member is no frame, and is not to be blamed as one.
      if (progress.count < this.count || !(error instanceof PilError)) throw error;
    }
    if (progress.count > this.count) this.walk(Boolean);
    this.#checkFilled(progress);
    return records;
  }

  /**
   * The records in batches, each under its own budget. None is given until all are known to be
   * sound, since damage can turn the members before it into other valid frames.
   */
  *decodeBatches(): Generator<unknown[], void> {
    const { decoder, layout } = this.#codec;
    const cost = this.#leastCost();
    const small = this.#bytes.length - this.#start <= ONE_BATCH && this.count * cost <= BATCH_COST;
    const records = small ? this.#decodeWithinBudget() : undefined;
    if (records) {
      if (records.length > 0) yield records;
      return;
    }
    this.validate();
    const bytes = Math.min(BATCH_BYTES, Math.ceil(BATCH_COST / cost) * layout.maskBytes);
    yield* decodeBatches(decoder, this.#bytes, new Progress(this.#start), bytes, this.#common);
  }

  #decodeWithinBudget(): unknown[] | undefined {
    try {
      return this.decode();
    } catch (error) {
      if (error instanceof PilError && error.code === "value-limit") return undefined;
      throw error;
    }
  }

  /** The least that each record takes from `maxValues`. */
  #leastCost(): number {
    return LIST_COST + (this.#common?.cost() ?? 0);
  }

  #checkFilled({ at, count: found }: Progress): void {
    const spare = this.#bytes.length - at;
    if (found === this.count && spare === 0) return;
    const rest = spare > 0 ? ` and ${spare} more bytes` : "";
    const detail = `Expected ${this.count} members to fill the PAC, found ${found}${rest}`;
    throw malformed("pac-count", detail, at).at({ record: found });
  }
}
