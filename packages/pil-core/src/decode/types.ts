import type { CborRef } from "../cbor/ref.js";
import type { CompileMaker } from "../record/maker.js";
import { mapByType, type Field, type Layout } from "../definition/layout.js";
import type { Settings } from "../definition/options.js";
import { idType, WIDTHS, type ScalarName } from "../definition/types.js";
import { invalid } from "../errors/pil-error.js";
import { arrayReader } from "./array.js";
import { int64Reader, timestampReader } from "./int64.js";
import { adaptiveReader, NUMBERS } from "./numbers.js";
import { BYTES, dictionaryReader, literalReader, STRING, UUID } from "./strings.js";
import type { ReadValue, TypeReader } from "./type-reader.js";

/** How a field is read in each of the two states that hold a value, if it can be in that state. */
export interface FieldReader {
  readonly direct: TypeReader | undefined;
  readonly offset: TypeReader | undefined;
  /** An array's elements. */
  readonly element: TypeReader | undefined;
  /** What the field takes from `maxValues` when it is not ABSENT. */
  readonly cost: number;
}

/** The part of a reader that CBOR fields need. */
export interface CborPart {
  readonly readerOf: (field: Field, layout: Layout, compile?: CompileMaker) => TypeReader;
  /** What validates such a field's value, or one element, without building it. */
  readonly checkOf: (field: Field, layout: Layout) => ReadValue;
  readonly refOf: (validated: Uint8Array) => CborRef;
}

function scalarReaders(settings: Settings): Record<Exclude<ScalarName, "CBOR">, TypeReader> {
  return {
    ...NUMBERS,
    U64: int64Reader(false, settings, "int64"),
    I64: int64Reader(true, settings, "int64"),
    TIMESTAMP_MS: timestampReader(1n, settings),
    TIMESTAMP_US: timestampReader(1_000n, settings),
    TIMESTAMP_NS: timestampReader(1_000_000n, settings),
    REF16: NUMBERS.U16,
    UUID,
    STRING,
    BYTES,
  };
}

/** The reader of each of a layout's fields. */
export function fieldReaders(
  layout: Layout,
  cbor: CborPart | undefined,
  compile?: CompileMaker,
): FieldReader[] {
  const scalars = scalarReaders(layout.settings);
  return mapByType(layout, (field) => {
    const { name, scalar, values } = field;
    const reader = scalar === "CBOR" ? cbor?.readerOf(field, layout, compile) : scalars[scalar];
    if (!reader) throw invalid("argument", "A CBOR field needs the reader's cbor part", name);
    if (field.isArray) return fieldReader(undefined, arrayReader(reader, WIDTHS[scalar]), reader);
    if (values) {
      const ids = dictionaryReader(values, NUMBERS[idType(values)]);
      return fieldReader(ids, literalReader(field, layout.settings.exact));
    }
    if (field.isVariable) return fieldReader(undefined, reader);
    return fieldReader(field.selectorBits > 0 ? adaptiveReader(field, reader) : reader);
  });
}

function fieldReader(direct?: TypeReader, offset?: TypeReader, element?: TypeReader): FieldReader {
  return { direct, offset, element, cost: (offset ?? direct)!.cost };
}
