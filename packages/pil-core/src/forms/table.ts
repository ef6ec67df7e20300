import type { FieldDescription } from "../definition/document.js";
import { type ScalarName, scalarOf, type TypeName } from "../definition/types.js";
import * as json from "./json.js";
import type { TimestampType } from "../json/timestamp.js";
import { type FieldSpelling, spellingOf } from "./spelling.js";

/** What a type's values mean. Whatever depends on that switches on `kind`, and so must cover each. */
export type Meaning =
  | { readonly kind: "boolean" | "uuid" | "text" | "bytes" | "cbor" }
  | { readonly kind: "integer"; readonly bits: 8 | 16 | 32 | 64; readonly isSigned: boolean }
  | { readonly kind: "float"; readonly bits: 32 | 64 }
  | { readonly kind: "time"; readonly digits: 3 | 6 | 9 };

/** What a type's values mean, and how they are spelt. */
export type Form = Meaning & {
  readonly json: json.JsonForm;
  /** The types that hold each of its values as the same kind of thing, the narrowest first. */
  readonly wider: readonly ScalarName[];
  /** Decoded values that stand for all: a form that holds these holds any. The rarest come last. */
  readonly extremes: readonly unknown[];
};

/** The form of one field: that of its type or its elements, and the spelling that it asks for. */
export type FieldForm = Form &
  FieldSpelling & {
    readonly type: TypeName;
    readonly scalar: ScalarName;
    readonly isArray: boolean;
  };

function integer(bits: 8 | 16 | 32 | 64, isSigned: boolean, ...wider: ScalarName[]): Form {
  const count = 2n ** BigInt(bits);
  const least = isSigned ? -count / 2n : 0n;
  const extremes = [least, least + count - 1n];
  return { kind: "integer", bits, isSigned, json: json.INTEGER, wider, extremes };
}

function float(bits: 32 | 64, ...wider: ScalarName[]): Form {
  const extremes = [0, bits === 32 ? Math.fround(0.1) : 0.1];
  return { kind: "float", bits, json: json.FLOAT, wider, extremes };
}

/** The last second of the year 9999. */
const LAST_SECOND = 253_402_300_799n;

/** A finer timestamp holds a shorter range, so widening one depends on its values. */
function time(type: TimestampType, digits: 3 | 6 | 9, ...wider: ScalarName[]): Form {
  const late = digits === 9 ? 0n : LAST_SECOND * 10n ** BigInt(digits);
  const extremes = [1n, late, 2n ** 63n - 1n];
  return { kind: "time", digits, json: json.timestamp(type), wider, extremes };
}

/** The form of each type. Within a kind, a later entry is the wider. */
export const FORMS: Record<ScalarName, Form> = {
  BOOL: { kind: "boolean", json: json.BOOLEAN, wider: [], extremes: [true] },
  U8: integer(8, false, "I16", "U16", "I32", "U32", "I64", "U64", "F32", "F64"),
  I8: integer(8, true, "I16", "I32", "I64", "F32", "F64"),
  REF16: integer(16, false),
  U16: integer(16, false, "I32", "U32", "I64", "U64", "F32", "F64"),
  I16: integer(16, true, "I32", "I64", "F32", "F64"),
  U32: integer(32, false, "I64", "U64", "F64"),
  I32: integer(32, true, "I64", "F64"),
  U64: integer(64, false),
  I64: integer(64, true),
  F32: float(32, "F64"),
  F64: float(64),
  UUID: {
    kind: "uuid",
    json: json.UUID,
    wider: [],
    extremes: ["ffffffff-ffff-ffff-ffff-ffffffffffff"],
  },
  TIMESTAMP_MS: time("TIMESTAMP_MS", 3, "TIMESTAMP_US", "TIMESTAMP_NS"),
  TIMESTAMP_US: time("TIMESTAMP_US", 6, "TIMESTAMP_NS"),
  TIMESTAMP_NS: time("TIMESTAMP_NS", 9),
  BYTES: { kind: "bytes", json: json.BYTES, wider: [], extremes: [Uint8Array.of(255)] },
  STRING: { kind: "text", json: json.TEXT, wider: [], extremes: ["any text"] },
  CBOR: { kind: "cbor", json: json.CBOR, wider: [], extremes: [{}] },
};

/** The form of a field. */
export function formOf(field: Pick<FieldDescription, "type" | "annotations">): FieldForm {
  const { type, annotations } = field;
  const scalar = scalarOf(type)!;
  const [form, isArray] = [FORMS[scalar], scalar !== type];
  // Spreading objects of several shapes is three times as slow.
  const spelling = spellingOf(annotations, form.kind, isArray);
  return Object.assign({ type, scalar, isArray }, form, spelling);
}

/** Whether two fields hold the same values, and spell them alike. */
export function isSameForm(a: FieldForm, b: FieldForm): boolean {
  return (
    a.type === b.type &&
    a.minDecimals === b.minDecimals &&
    a.omitsLeadingZero === b.omitsLeadingZero &&
    a.omitsZeroFraction === b.omitsZeroFraction &&
    a.means?.kind === b.means?.kind &&
    a.means?.places === b.means?.places &&
    a.means?.precision === b.means?.precision
  );
}

/** Whether a form's values are numbers, of any width. */
export function isNumber({ kind }: Meaning): boolean {
  return kind === "integer" || kind === "float";
}

/** A type, and the types that it can be widened to without loss, integers first and narrowest first. */
export function widenings(scalar: ScalarName): ScalarName[] {
  return [scalar, ...FORMS[scalar].wider];
}
