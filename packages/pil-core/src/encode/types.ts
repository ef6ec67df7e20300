import { writeBytes } from "../bytes/sink.js";
import { indexOf, mapByType, type Index, type Layout } from "../definition/layout.js";
import { idType, type ScalarName } from "../definition/types.js";
import { arrayWriter } from "./array.js";
import { cborWriter } from "./cbor.js";
import { I64, timestampWriter, U64 } from "./int64.js";
import { adaptiveWriter, NUMBERS } from "./numbers.js";
import { closedWriter, STRING } from "./text.js";
import { typeWriter, type TypeWriter } from "./type-writer.js";
import { UUID } from "./uuid.js";

/** How a field is written in each of the two states that hold a value, if it can be in that state. */
export interface FieldWriter {
  readonly direct: TypeWriter | undefined;
  readonly offset: TypeWriter | undefined;
  /** An array's elements. */
  readonly element: TypeWriter | undefined;
  /** A dictionary's IDs, by entry. `direct` writes them. */
  readonly ids: Index | undefined;
}

const SCALARS: Record<Exclude<ScalarName, "CBOR">, TypeWriter> = {
  ...NUMBERS,
  U64,
  I64,
  TIMESTAMP_MS: timestampWriter(1),
  TIMESTAMP_US: timestampWriter(1e3),
  TIMESTAMP_NS: timestampWriter(1e6),
  REF16: NUMBERS.U16,
  UUID,
  STRING,
  BYTES: typeWriter(writeBytes),
};

const NONE: FieldWriter = {
  direct: undefined,
  offset: undefined,
  element: undefined,
  ids: undefined,
};

/** The writer of each of a layout's fields. */
export function fieldWriters(layout: Layout): FieldWriter[] {
  return mapByType(layout, (field): FieldWriter => {
    const { scalar, values } = field;
    const writer = scalar === "CBOR" ? cborWriter(field, layout) : SCALARS[scalar];
    if (field.isArray) return { ...NONE, offset: arrayWriter(writer), element: writer };
    if (values) {
      const ids = indexOf(values);
      const offset = field.closed ? closedWriter(ids) : writer;
      return { ...NONE, direct: NUMBERS[idType(values)], offset, ids };
    }
    if (field.isVariable) return { ...NONE, offset: writer };
    return { ...NONE, direct: field.selectorBits > 0 ? adaptiveWriter(field, writer) : writer };
  });
}
