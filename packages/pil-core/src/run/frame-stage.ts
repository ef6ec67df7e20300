import { Sink } from "../bytes/sink.js";
import { writeHead } from "../cbor/heads.js";
import { writeCbor } from "../cbor/write.js";
import type { Codec } from "../codec.js";
import { build } from "../compile/build.js";
import { codecOf } from "../definition.js";
import type { Description } from "../definition/document.js";
import type { Field } from "../definition/layout.js";
import { DIRECT, OFFSET } from "../frame/states.js";
import { type Assemble, assemblerSource, BINDINGS, slotOf, SPARE } from "./assemble.js";
import { wideAssembler } from "./assemble-wide.js";

/** Each nested object has code of its own, for each way in which a file may space it. */
const MOST_KEPT = 1024;
/** Compiled code by its source, so that a second file starts on code that is already optimised. */
const compiled = new WeakMap<Codec, Map<string, unknown>>();
const assemblers = new WeakMap<Codec, Assemble>();

/**
 * Makes frames of values that a caller lays out in memory, so that no record is built. Byte `i` of
 * the memory is the state of field `i`, and its slot is the 16 bytes from `slotOf(i)`. A slot
 * holds a DIRECT value in little-endian, an integer as 64 bits, or else two 32-bit addresses: the
 * start and the end of an OFFSET value. The caller answers for the values being valid.
 */
export class FrameStage {
  readonly fields: readonly Field[];
  readonly maxCborDepth: number;
  readonly #codec: Codec;
  readonly #sink: Sink;

  constructor(definition: Description, memory: Uint8Array) {
    const { layout } = (this.#codec = codecOf(definition));
    this.fields = layout.fields;
    this.maxCborDepth = layout.settings.maxCborDepth;
    this.#sink = new Sink(memory, false);
  }

  /** False where code cannot or should not be generated. */
  get canCompile(): boolean {
    return (
      this.fields.length < SPARE &&
      build(this.#codec.layout, {}, () => "return true;", true) === true
    );
  }

  /**
   * What `source` returns, if the stage `canCompile`. In scope are
   * `bindings`, which must be the same for the same source, and `assemble(bytes, view, at, limit)`.
   * That writes the staged frame at `at`, and returns its end, or -1 if the frame is unusual or
   * could pass `limit`.
   */
  compile(source: string, bindings: object): unknown {
    const { layout } = this.#codec;
    let kept = compiled.get(this.#codec);
    if (!kept || kept.size > MOST_KEPT)
      compiled.set(this.#codec, (kept = new Map<string, unknown>()));
    if (!kept.has(source)) {
      const assemble =
        assemblers.get(this.#codec) ??
        (build(layout, BINDINGS, () => assemblerSource(layout)) as Assemble | undefined) ??
        wideAssembler(layout);
      assemblers.set(this.#codec, assemble);
      kept.set(
        source,
        build(layout, { ...bindings, assemble }, () => source, true),
      );
    }
    return kept.get(source);
  }

  /** Stages a value as `encode` takes it, other than null. Returns the end of what it put at `free`. */
  put(field: Field, value: unknown, free: number): number {
    const sink = this.#sink;
    const { direct, offset, ids } = this.#codec.encoder.writers[field.index]!;
    const slot = slotOf(field.index);
    const fixed = ids === undefined ? value : typeof value === "string" ? ids[value] : undefined;
    if (direct && fixed !== undefined) {
      const end = direct.write(sink, slot, fixed);
      sink.bytes.fill(field.signed ? sink.view.getInt8(end - 1) >> 7 : 0, end, slot + 16);
      sink.bytes[field.index] = DIRECT;
      return free;
    }
    const end = offset!.write(sink, free, value);
    sink.view.setInt32(slot, free, true);
    sink.view.setInt32(slot + 4, end, true);
    sink.bytes[field.index] = OFFSET;
    return end;
  }

  /** Writes the head of a CBOR item, and returns its end. */
  putCborHead(at: number, major: number, argument: number): number {
    return writeHead(this.#sink, at, major, argument);
  }

  /** Writes a number as a CBOR item, and returns its end. */
  putCborNumber(at: number, value: number): number {
    return writeCbor(this.#sink, at, value, 0);
  }
}
