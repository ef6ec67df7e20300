import type { Source } from "../bytes/source.js";
import { cbor } from "../decode/cbor.js";
import type { Decoder } from "../decode/decoder.js";
import type { TypeReader } from "../decode/type-reader.js";
import type { Field } from "../definition/layout.js";
import { WIDTHS } from "../definition/types.js";
import { PilError } from "../errors/pil-error.js";
import { DIRECT } from "../frame/states.js";
import { formatTimestamp, type TimestampType } from "../json/timestamp.js";
import { Literal } from "../record/literal.js";
import { explainArray } from "./array.js";
import { CborExplainer } from "./cbor.js";
import { counted } from "./part.js";
import { attempt, faulty, type Range, type Reading, readingOf, ValueParts } from "./reading.js";

/** What a field's value means, and its parts if it is an array or CBOR. */
export function explainValue(
  field: Field,
  { layout, readers }: Decoder,
  state: number,
  source: Source,
  range: Range,
): Reading {
  const { bytes } = source;
  const { direct, offset, element } = readers[field.index]!;
  const parts = new ValueParts(field.name);

  function scalar(type: TypeReader, [start, end]: Range): Reading {
    if (field.scalar === "BYTES") return { meaning: counted(end - start, "byte") };
    if (field.scalar === "CBOR") {
      const checked = attempt(() => cbor.checkOf(field, layout)(source, start, end));
      const explainer = new CborExplainer(bytes, parts, layout.settings.maxCborDepth);
      return explainer.value([start, end], checked instanceof PilError ? checked : undefined);
    }
    const read = attempt(() => type.read(source, start, end));
    if (read instanceof PilError) return faulty(read);
    const value = read instanceof Literal ? read.text : read;
    if (field.scalar.startsWith("TIMESTAMP"))
      return { meaning: timeOf(value as bigint, field.scalar as TimestampType) };
    if (field.scalar === "UUID") return { meaning: value as string };
    if (!field.values) return readingOf(value);
    if (state !== DIRECT) return readingOf(value, "literal ");
    const id = bytes.subarray(start, end).reduceRight((sum, byte) => 256 * sum + byte, 0);
    return readingOf(value, `ID ${id}: `);
  }

  if (state === DIRECT) return scalar(direct!, range);
  if (!element) return scalar(offset!, range);
  return explainArray(bytes, range, WIDTHS[field.scalar], parts, (each) => scalar(element, each));
}

function timeOf(ticks: bigint, type: TimestampType): string {
  const time = formatTimestamp(ticks, type);
  return time === undefined ? String(ticks) : `${time} (${ticks})`;
}
