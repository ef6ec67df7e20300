import { bytesOf, type Bytes, type OwnedBytes } from "./bytes/bytes.js";
import { written } from "./bytes/sink.js";
import type { Codec } from "./codec.js";
import { createReader, type NestedViews, type Reader } from "./decode/reader.js";
import type { Description } from "./definition/document.js";
import { settingsOf, type OptionsWithProfile } from "./definition/options.js";
import { checkProfile } from "./definition/profile.js";
import type * as typed from "./definition/record-types.js";
import { wholeNumber } from "./errors/arguments.js";
import { mismatch } from "./errors/mismatch.js";

/** How a Definition's codec behaves. None of it changes the bytes or the digest. */
export type Options = OptionsWithProfile<Definition>;

/** The options that the types of records follow. */
type TypedOption = "exact" | "int64" | "timestamps" | "required" | "closed";

/** A valid Definition and its codec. `Read` is the record that it decodes, `Write` what it encodes. */
export interface Definition<Read = typed.AnyRecord, Write = object> extends Reader<Read> {
  /** The exact CBOR document. A PAC is bound to its digest. */
  readonly bytes: OwnedBytes;
  /** One frame, in a buffer of its own. */
  encode(this: void, record: Write | Read): OwnedBytes;
  /**
   * Writes one frame into `target` and returns its end. If it throws, bytes from `offset` on may
   * have changed. The record's own byte values must not lie in the part that is written.
   */
  encodeInto(this: void, record: Write | Read, target: Bytes, offset?: number): number;
  /** Consecutive frames, in a buffer of their own. */
  encodeAll(this: void, records: Iterable<Write | Read>): OwnedBytes;
  /** The length of the frame at `offset`, found from its masks and offsets alone. */
  readonly frameLength: (bytes: Bytes, offset?: number) => number;
  /** The same Definition with some options changed. It keeps its types where they cannot change. */
  with<const Changes extends Options>(
    this: void,
    options: Changes,
  ): [keyof Changes & TypedOption] extends [never] ? Definition<Read, Write> : Definition;
}

type Overlaid<Base, Changes> = Omit<Base, keyof Changes> & Changes;

/** A Definition whose document `D` and options `O` the compiler knows, so its types follow them. */
export type TypedDefinition<D extends typed.DefinitionDocument, O = object, Cbor = unknown> = {
  /** The same Definition with some options changed. */
  with<const Changes extends Options & typed.Contract<D>>(
    this: void,
    options: Changes,
  ): TypedDefinition<D, Overlaid<O, Changes>, Cbor>;
  /** This same Definition, with types for its CBOR fields. Nothing checks them when it runs. */
  withCborTypes<Types extends typed.CborTypes<D>>(this: void): TypedDefinition<D, O, Types>;
} & typed.IfNested<
  D,
  NestedViews<
    typed.ReadRecord<D, O, Cbor>,
    typed.ReadFields<D, O, Cbor>,
    typed.WriteFields<D, O, Cbor>
  >,
  unknown
> &
  Definition<typed.ReadRecord<D, O, Cbor>, typed.WriteRecord<D, O, Cbor>>;

/** It holds a function, which the Proxy of a framework's state hands over as it is. */
const CODEC = Symbol("codec");

/** The codec behind a Definition. */
export function codecOf(definition: Description): Codec {
  const codec = (Object(definition) as { [CODEC]?: () => Codec })[CODEC]?.();
  if (codec) return codec;
  throw mismatch("a Definition made by this copy of @pilpack/core", definition, "argument");
}

/** The Definition that callers see of a codec, unless the caller's profile refuses it. */
export function createDefinition(codec: Codec, options: Options | undefined): Definition {
  const { bytes, layout, decoder } = codec;
  const description =
    layout.tree === layout.nests ? codec.description : unnested(codec.description);
  const calls = {
    bytes: bytes.slice(),
    encode: (record: unknown) => codec.encoder.one(record),
    encodeInto: (record: unknown, target: Bytes, offset = 0) =>
      codec.encoder.into(record, bytesOf(target), offset),
    encodeAll: (records: Iterable<unknown>) =>
      written((sink) => codec.encoder.writeAll(records, sink).end),
    frameLength(given: Bytes, offset = 0) {
      const input = bytesOf(given);
      return decoder.endOf(input, wholeNumber("offset", offset, 0, input.length)) - offset;
    },
    with(changes?: Options) {
      const settings = settingsOf(changes, layout.settings);
      const eager = changes?.codegen ?? codec.eager;
      return createDefinition(codec.with(settings, eager), changes);
    },
    withCborTypes: () => definition,
    [CODEC]: () => codec,
  };
  const definition = Object.assign(createReader(description, codec.views), calls) as Definition;
  return checkProfile(definition, options);
}

function unnested(description: Description): Description {
  return { ...description, annotations: { ...description.annotations, nested: false } };
}
