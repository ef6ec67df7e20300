import { sourceOf, type Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { malformed, placed } from "../errors/pil-error.js";
import { recordCost } from "../record/costs.js";
import { setOwn, type Entries } from "../record/objects.js";
import type { ValueType } from "../types/value-type.js";
import type { FrameScanner } from "./scan.js";
import { ABSENT, DIRECT, NULL } from "./states.js";

/** The fields that a PAC's members take from its common frame. */
export interface Inherited {
  /** For each mask byte, the low bit of every field that is inherited. */
  readonly masks: Uint8Array;
  /** The same bits, sixteen fields to a big-endian word, for generated code. */
  readonly words: Int32Array;
  /** The value of each inherited field that records can share. */
  readonly values: readonly unknown[];
  /** The value of a field for one record, charged to `source`. Undefined if it is not inherited. */
  valueFor(index: number, source: Source): unknown;
}

/** The low bit of every field in a mask byte that is not ABSENT. */
export function presentIn(mask: number): number {
  return (mask | (mask >> 1)) & 0x55;
}

/** The type of a field's value in the state DIRECT or OFFSET. */
export function typeIn(field: Field, state: number): ValueType {
  return state === DIRECT ? field.direct! : field.offset!;
}

/** Refuses a scanned member that has a field of the common frame. */
export function refuseOverride(layout: Layout, scanner: FrameScanner, common: Uint8Array): void {
  for (let i = 0; i < scanner.groupCount; i++) {
    const group = scanner.groups[i]!;
    const repeated = presentIn(scanner.masks[group]!) & common[group]!;
    if (repeated === 0) continue;
    const field = layout.names[4 * group + ((Math.clz32(repeated) - 24) >> 1)];
    const detail = "Expected a common field to be ABSENT in every member";
    throw malformed("pac-override", detail, scanner.frameStart + group).at({ field });
  }
}

const BITS_SET = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/** The plain reader: builds the record of the frame that `layout.scanner` has just scanned. */
export function readRecord(layout: Layout, source: Source, inherited?: Inherited): Entries {
  const { fields, scanner } = layout;
  const { masks, groups } = scanner;
  if (inherited) refuseOverride(layout, scanner, inherited.masks);
  const groupCount = inherited ? layout.maskBytes : scanner.groupCount;

  let count = 0;
  for (let i = 0; i < groupCount; i++) {
    const present = inherited
      ? presentIn(masks[i]!) | inherited.masks[i]!
      : presentIn(masks[groups[i]!]!);
    count += BITS_SET[(present | (present >> 3)) & 15]!;
  }
  const complete = count === fields.length;
  const record: Entries = complete ? { ...layout.template } : {};

  let cost = recordCost(count, complete);
  for (let i = 0; i < 4 * groupCount; i++) {
    const index = inherited ? i : 4 * groups[i >> 2]! + (i & 3);
    const state = scanner.locate(index);
    let value: unknown = null;
    if (state === ABSENT) {
      value = inherited?.valueFor(index, source);
      if (value === undefined) continue;
    }
    const field = fields[index]!;
    if (state > NULL) {
      try {
        value = typeIn(field, state).read(source, scanner.start, scanner.end);
      } catch (error) {
        throw placed(error, { field: field.name });
      }
    }
    cost += field.cost;
    if (field.shadows) setOwn(record, field.name, value);
    else record[field.name] = value;
  }
  source.spend(cost);
  return record;
}

/** Reads one value straight from a caller's bytes. */
export function readAlone(
  field: Field,
  type: ValueType,
  input: Uint8Array,
  start: number,
  end: number,
  budget: number,
): unknown {
  try {
    return type.read(sourceOf(input, start, end, budget), 0, end - start);
  } catch (error) {
    throw placed(error, { field: field.name }, start);
  }
}

/** Validates one value of the frame that `scanner` has just scanned, without building it. */
export function checkValue(field: Field, scanner: FrameScanner, source: Source): void {
  const state = scanner.locate(field.index);
  try {
    if (state > NULL) typeIn(field, state).check?.(source, scanner.start, scanner.end);
  } catch (error) {
    throw placed(error, { field: field.name });
  }
}

/** Validates every value of the frame that `layout.scanner` has just scanned. */
export function checkValues({ fields, scanner }: Layout, source: Source): void {
  for (let i = 0; i < 4 * scanner.groupCount; i++) {
    const index = 4 * scanner.groups[i >> 2]! + (i & 3);
    if (index < fields.length) checkValue(fields[index]!, scanner, source);
  }
}
