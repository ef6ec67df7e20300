import type { CborRef, CborValue } from "../cbor/ref.js";
import type { Literal } from "../record/literal.js";
import type { Nested } from "./nested-types.js";
import type { CodecOptions } from "./options.js";
import type { ScalarName, TypeName } from "./types.js";

/** A field as it is written in a Definition. Other keys are annotations. */
export interface FieldDocument {
  readonly name: string;
  readonly type: TypeName;
  /** A STRING field's dictionary. An entry's position is its ID. */
  readonly values?: readonly string[];
  readonly [annotation: string]: unknown;
}

/** A Definition as it is written. Other keys are annotations. */
export interface DefinitionDocument {
  /** 1 with adaptive integers, and 0 without. */
  readonly pil: 0 | 1;
  readonly definition: string;
  readonly version: number | bigint;
  readonly adaptive_integers?: "none" | "16" | "32";
  /** With `true`, a dot in a field's name goes into an object, and `[]` into a list of objects. */
  readonly nested?: unknown;
  readonly fields: readonly FieldDocument[];
  readonly [annotation: string]: unknown;
}

/** The record of a Definition whose fields the compiler does not know. */
export type AnyRecord = Record<string, unknown>;

/** The value of an option, or its default if the options do not give it. */
type Chosen<O, Name extends keyof CodecOptions, Default> = Name extends keyof O
  ? Exclude<O[Name], undefined> | (undefined extends O[Name] ? Default : never)
  : Default;

interface Forms {
  bigint: bigint;
  number: number;
  date: Date;
}

type IfExact<O, Yes, No> =
  | (true extends Chosen<O, "exact", false> ? Yes : never)
  | (false extends Chosen<O, "exact", false> ? No : never);

type Timestamp = `TIMESTAMP_${string}`;

type ScalarRead<T, O> = T extends "BOOL"
  ? boolean
  : T extends "I64" | "U64"
    ? Forms[Chosen<O, "int64", "bigint"> & keyof Forms]
    : T extends Timestamp
      ? Forms[Chosen<O, "timestamps", "bigint"> & keyof Forms]
      : T extends "UUID" | "STRING"
        ? string
        : T extends "BYTES"
          ? Uint8Array
          : T extends "CBOR"
            ? IfExact<O, CborRef, NonNullable<CborValue>>
            : number;

/** What a CBOR field takes. Only the top level is checked, so that values typed by an interface fit. */
type CborInput = string | number | bigint | boolean | object;

type ScalarWrite<T> = T extends "BOOL"
  ? boolean
  : T extends "I64" | "U64"
    ? bigint | number
    : T extends Timestamp
      ? bigint | number | Date
      : T extends "UUID"
        ? string | Uint8Array
        : T extends "STRING"
          ? string | Literal
          : T extends "BYTES"
            ? Uint8Array
            : T extends "CBOR"
              ? CborInput
              : number;

interface TypedArrays extends Record<Timestamp, BigInt64Array> {
  U8: Uint8Array;
  U16: Uint16Array;
  REF16: Uint16Array;
  U32: Uint32Array;
  U64: BigUint64Array;
  I8: Int8Array;
  I16: Int16Array;
  I32: Int32Array;
  I64: BigInt64Array;
  F32: Float32Array;
  F64: Float64Array;
}

/** The names that surely stand in the list of `required` or `closed`. */
type Listed<O, Option extends "required" | "closed"> =
  O extends Record<Option, infer Names extends readonly string[]>
    ? number extends Names["length"]
      ? never
      : Names[number]
    : never;

/** A dictionary's entries are offered by the editor. Unless it is closed, any string is valid too. */
type Entry<F extends FieldDocument, O> =
  F["name"] extends Listed<O, "closed">
    ? NonNullable<F["values"]>[number]
    : NonNullable<F["values"]>[number] | (string & NonNullable<unknown>);

type ValueRead<F extends FieldDocument, O, Cbor> = F["name"] extends keyof Cbor
  ? F["type"] extends "CBOR"
    ? IfExact<O, CborRef, Cbor[F["name"]]>
    : IfExact<O, CborRef, Cbor[F["name"]]>[]
  : F["name"] extends "@fields"
    ? IfExact<O, CborRef, Record<string, CborValue>>
    : F extends { values: readonly string[] }
      ? Entry<F, O> | IfExact<O, Literal, never>
      : F["type"] extends `ARRAY<${infer T extends ScalarName}>`
        ? ScalarRead<T, O>[]
        : ScalarRead<F["type"], O>;

type ValueWrite<F extends FieldDocument, O, Cbor> = F["name"] extends keyof Cbor
  ? F["type"] extends "CBOR"
    ? Cbor[F["name"]] | CborRef
    : readonly (Cbor[F["name"]] | CborRef)[]
  : F["name"] extends "@fields"
    ? Readonly<Record<string, unknown>> | CborRef
    : F extends { values: readonly string[] }
      ? Entry<F, O> | Literal
      : F["type"] extends `ARRAY<${infer T extends ScalarName}>`
        ? readonly ScalarWrite<T>[] | TypedArrays[T & keyof TypedArrays]
        : ScalarWrite<F["type"]>;

type Fields<D extends DefinitionDocument> = D["fields"][number];
type RequiredName<F extends FieldDocument, O> = Extract<F["name"], Listed<O, "required">>;
type OptionalName<F extends FieldDocument, O> = Exclude<F["name"], Listed<O, "required">>;

/** `@fields` is the one field that is never NULL. */
type NullFor<Name> = Name extends "@fields" ? never : null;

/** One object type in place of an intersection, which editors show better. */
type Merged<T> = { [Key in keyof T]: T[Key] };

/** Chooses by whether a document is nested. Where the compiler cannot tell, it is `Unknown`. */
export type IfNested<
  D extends DefinitionDocument,
  Yes,
  No,
  Unknown = No,
> = string extends Fields<D>["name"]
  ? No
  : D extends { nested: true }
    ? Yes
    : D extends { nested: infer Flag }
      ? true extends Flag
        ? Unknown
        : No
      : No;

/**
 * The records that a Definition decodes to under options `O`, with the types in `Cbor` for its CBOR
 * fields. An ABSENT field has no key.
 */
export type ReadRecord<D extends DefinitionDocument, O = unknown, Cbor = unknown> = IfNested<
  D,
  Nested<ReadFields<D, O, Cbor>, Cbor, false>,
  ReadFields<D, O, Cbor>,
  AnyRecord
>;

/** The records that a Definition encodes. */
export type WriteRecord<D extends DefinitionDocument, O = unknown, Cbor = unknown> = IfNested<
  D,
  Nested<WriteFields<D, O, Cbor>, Cbor, true>,
  WriteFields<D, O, Cbor>,
  object
>;

/** What a Definition decodes, by its fields' names. */
export type ReadFields<
  D extends DefinitionDocument,
  O = unknown,
  Cbor = unknown,
> = string extends Fields<D>["name"]
  ? AnyRecord
  : Merged<
      { -readonly [F in Fields<D> as RequiredName<F, O>]: ValueRead<F, O, Cbor> } & {
        -readonly [F in Fields<D> as OptionalName<F, O>]?:
          ValueRead<F, O, Cbor> | NullFor<F["name"]>;
      }
    >;

/** What it encodes, likewise. */
export type WriteFields<
  D extends DefinitionDocument,
  O = unknown,
  Cbor = unknown,
> = string extends Fields<D>["name"]
  ? object
  : Merged<
      { readonly [F in Fields<D> as RequiredName<F, O>]: ValueWrite<F, O, Cbor> } & {
        readonly [F in Fields<D> as OptionalName<F, O>]?:
          ValueWrite<F, O, Cbor> | NullFor<F["name"]> | undefined;
      }
    >;

/**
 * A record in which any field may be left out or set to null. Given a nested Definition's `Fields`,
 * the same goes for the leaves of its objects.
 */
export type Patch<Whole, Fields = Whole> = PatchAt<Whole, Exclude<keyof Fields, keyof Whole>, "">;

type PatchAt<Whole, Paths, At extends string> = {
  readonly [Name in keyof Whole]?:
    | ([Extract<Paths, `${At}${Name & string}.${string}`>] extends [never]
        ? Whole[Name] | NullFor<Name>
        : Whole[Name] | PatchAt<NonNullable<Whole[Name]>, Paths, `${At}${Name & string}.`>)
    | undefined;
};

/** The names of a document's fields that have this shape, such as a dictionary. */
export type FieldName<
  D extends DefinitionDocument,
  Shape = unknown,
> = string extends Fields<D>["name"] ? string : Extract<Fields<D>, Shape>["name"];

/** Types for some of a document's CBOR fields. That of an `ARRAY<CBOR>` is its elements'. */
export type CborTypes<D extends DefinitionDocument> = Partial<
  Record<FieldName<D, { type: "CBOR" | "ARRAY<CBOR>" }>, unknown>
>;

/** `required` and `closed`, held to the fields that a document has. */
export interface Contract<D extends DefinitionDocument> {
  readonly required?: readonly FieldName<D>[] | undefined;
  readonly closed?: readonly FieldName<D, { values: readonly string[] }>[] | undefined;
}
