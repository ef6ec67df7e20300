import type { CborRef, CborValue } from "../cbor/ref.js";
import type { Literal } from "../types/strings.js";
import type { ScalarName, TypeName } from "../types/table.js";
import type { Options } from "./options.js";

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
  readonly fields: readonly FieldDocument[];
  readonly [annotation: string]: unknown;
}

/** The record of a Definition whose fields the compiler does not know. */
export type AnyRecord = Record<string, unknown>;

/** The value of an option, or its default if the options do not give it. */
type Chosen<O, Name extends keyof Options, Default> = Name extends keyof O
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

/** A dictionary's entries are offered by the editor, but any other string is valid too. */
type Entry<Values extends readonly string[]> = Values[number] | (string & NonNullable<unknown>);

type FieldRead<F extends FieldDocument, O> = F["name"] extends "@fields"
  ? IfExact<O, CborRef, Record<string, CborValue>>
  : | null
    | (F extends { values: infer Values extends readonly string[] }
        ? Entry<Values> | IfExact<O, Literal, never>
        : F["type"] extends `ARRAY<${infer T extends ScalarName}>`
          ? ScalarRead<T, O>[]
          : ScalarRead<F["type"], O>);

type FieldWrite<F extends FieldDocument> = F["name"] extends "@fields"
  ? Readonly<Record<string, unknown>> | CborRef
  : | null
    | (F extends { values: infer Values extends readonly string[] }
        ? Entry<Values> | Literal
        : F["type"] extends `ARRAY<${infer T extends ScalarName}>`
          ? readonly ScalarWrite<T>[] | TypedArrays[T & keyof TypedArrays]
          : ScalarWrite<F["type"]>);

type Fields<D extends DefinitionDocument> = D["fields"][number];

/** The records that a Definition decodes to under options `O`. An ABSENT field has no key. */
export type ReadRecord<D extends DefinitionDocument, O = unknown> = string extends Fields<D>["name"]
  ? AnyRecord
  : { -readonly [F in Fields<D> as F["name"]]?: FieldRead<F, O> };

/** The records that a Definition encodes. */
export type WriteRecord<D extends DefinitionDocument> = string extends Fields<D>["name"]
  ? object
  : { readonly [F in Fields<D> as F["name"]]?: FieldWrite<F> | undefined };
