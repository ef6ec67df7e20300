import { inputWindow, sourceOf, type Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { malformed, placed } from "../errors/pil-error.js";
import { recordCost } from "../record/costs.js";
import { setOwn, type Entries } from "../record/objects.js";
import { store } from "../record/store.js";
import { isAscii } from "../text/ascii.js";
import { checkText } from "../text/read.js";
import { readIn } from "../types/lanes.js";
import type { ValueType } from "../types/value-type.js";
import type { FrameScanner } from "./scan.js";
import { ABSENT, DIRECT, NULL, OFFSET } from "./states.js";

/** The fields that a PAC's members take from its common frame. */
export interface Inherited {
  readonly count: number;
  /** For each mask byte, the low bit of every field that is inherited. */
  readonly masks: readonly number[];
  /** The same bits, sixteen fields to a big-endian word, for generated code. */
  readonly words: readonly number[];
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
export function refuseOverride(
  layout: Layout,
  scanner: FrameScanner,
  common: readonly number[],
): void {
  for (let i = 0; i < scanner.groupCount; i++) {
    const group = scanner.groups[i]!;
    const repeated = presentIn(scanner.masks[group]!) & common[group]!;
    if (repeated === 0) continue;
    const field = layout.names[4 * group + ((Math.clz32(repeated) - 24) >> 1)];
    const detail = "Expected a common field to be ABSENT in every member";
    throw malformed("pac-override", detail, scanner.frameStart + group).at({ field });
  }
}

/**
 * The plain reader: builds the record of the frame that `layout.scanner` has just scanned. From the
 * window, it may leave text pending.
 */
export function readRecord(layout: Layout, source: Source, inherited?: Inherited): Entries {
  const { fields, scanner } = layout;
  const { masks, groups, bounds, variableStart } = scanner;
  if (inherited) refuseOverride(layout, scanner, inherited.masks);
  const count = scanner.presentCount + (inherited?.count ?? 0);
  const complete = count === fields.length;
  const record = layout.blank(count);
  const deferred = source === inputWindow;
  const groupCount = inherited ? layout.maskBytes : scanner.groupCount;

  let cost = recordCost(count, complete);
  // Values are met in their order, so each starts where the last of its section ended.
  let direct = scanner.directStart;
  let rank = 0;
  let field: Field | undefined;
  try {
    for (let i = 0; i < groupCount; i++) {
      const group = inherited === undefined ? groups[i]! : i;
      const states = masks[group]!;
      let left = presentIn(states);
      if (inherited !== undefined) left |= inherited.masks[group]!;
      while (left !== 0) {
        const shift = 31 - Math.clz32(left);
        const state = (states >> shift) & 3;
        const index = 4 * group + 3 - (shift >> 1);
        let value: unknown = null;
        left ^= 1 << shift;
        field = fields[index]!;
        const later = deferred ? index : undefined;
        if (state === DIRECT) {
          const type = field.direct!;
          const width = field.selectorBits > 0 ? scanner.storedWidth(index) : type.width;
          value = readIn(type, source, direct, (direct += width), later);
        } else if (state === OFFSET) {
          const start = variableStart + bounds[rank]!;
          value = field.offset!.read(source, start, variableStart + bounds[++rank]!, later);
        } else if (state === ABSENT) {
          value = inherited!.valueFor(index, source);
        }
        cost += field.cost;
        if (field.shadows) setOwn(record, field.name, value);
        else store(record, index, field.name, value);
      }
    }
  } catch (error) {
    throw placed(error, { field: field?.name });
  }
  source.spend(cost);
  return record;
}

/** Reads one value. Its errors name the field, and count offsets from `base`. */
export function readValue(
  field: Field,
  type: ValueType,
  source: Source,
  start: number,
  end: number,
  base = 0,
): unknown {
  try {
    return type.read(source, start, end);
  } catch (error) {
    throw placed(error, { field: field.name }, base);
  }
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
  return readValue(field, type, sourceOf(input, start, end, budget), 0, end - start, start);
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
export function checkValues({ fallible, scanner }: Layout, source: Source): void {
  const { variableStart: start, bounds, offsetCount } = scanner;
  // One pass over the variable section settles most frames' strings.
  const ascii = isAscii(source, start, start + bounds[offsetCount]!);
  for (const field of fallible) {
    const state = scanner.state(field.index);
    const settled =
      state <= NULL || (ascii && state === OFFSET && field.offset!.check === checkText);
    if (!settled) checkValue(field, scanner, source);
  }
}
