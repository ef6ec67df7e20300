import {
  type DataType,
  DateUnit,
  type Field,
  IntervalUnit,
  Precision,
  TimeUnit,
  Type,
} from "@uwdata/flechette";
import { bitAt } from "../columnar/bits.js";
import type { Elements, ReadValue } from "../columnar/in/file.js";
import { unsupported } from "../columnar/in/shapes.js";
import { viewOf } from "@pilpack/core/scan";
import {
  bigEndianInteger,
  dateText,
  decimalText,
  durationText,
  halfFloat,
  localTimeText,
  longDateText,
  timeText,
  uuidText,
} from "../columnar/in/spelling.js";
import { textsIn } from "../columnar/text.js";
import type { ArrayClass, BatchBuffers } from "./buffers.js";
import { INLINE_BYTES } from "./flechette.js";
import { childrenOf, type FieldType, isBool8, isAmong, isUuid } from "../columnar/types.js";

/** What reading a batch needs. */
export interface Context {
  readonly buffers: BatchBuffers;
  readonly dictionaries: ReadonlyMap<number, readonly unknown[]>;
  readonly elements: Elements;
}

/** A column of one batch, or a part of one. */
export interface Values {
  readonly length: number;
  readonly read: ReadValue;
}

type Numbers = ArrayLike<number> | ArrayLike<bigint>;

/** Takes a field's buffers, and reads its values in the form of `shapeOf`. Every offset is checked. */
export function valuesOf(field: FieldType, context: Context): Values {
  const { type } = field;
  const { buffers } = context;
  const { length, nullCount } = buffers.node();
  if (type.typeId === Type.Null) return { length, read: () => null };
  if (type.typeId === Type.RunEndEncoded) return { length, read: runs(type.children, context) };
  const validity = buffers.bytes(nullCount > 0 ? length / 8 : 0);
  const read = readerOf(field, length, context);
  if (nullCount === 0) return { length, read };
  return { length, read: (row) => (bitAt(validity, row) ? read(row) : null) };
}

/** Passes over a field's buffers without reading them. */
export function skipField({ type }: FieldType, buffers: BatchBuffers): void {
  buffers.node();
  buffers.skip(bufferCount(type, buffers));
  for (const child of childrenOf(type)) skipField(child, buffers);
}

function bufferCount(type: DataType, buffers: BatchBuffers): number {
  if (type.typeId === Type.Union) return 1 + type.mode;
  if (isAmong(type, Type.Null, Type.RunEndEncoded)) return 0;
  if (isAmong(type, Type.Struct, Type.FixedSizeList)) return 1;
  if (isAmong(type, Type.Utf8View, Type.BinaryView)) return 2 + buffers.variadicCount();
  if (isAmong(type, Type.ListView, Type.LargeListView)) return 3;
  return isAmong(type, Type.Utf8, Type.LargeUtf8, Type.Binary, Type.LargeBinary) ? 3 : 2;
}

function readerOf({ type, metadata }: FieldType, length: number, context: Context): ReadValue {
  const { buffers } = context;
  const numbers = (Class: unknown, count = length): Numbers =>
    buffers.items(Class as ArrayClass<Numbers>, length && count);
  const each = (Class: unknown, convert: (item: never) => unknown): ReadValue => {
    const items = numbers(Class);
    return (row) => convert(items[row] as never);
  };
  const slices = (width: number, convert: (bytes: Uint8Array) => unknown): ReadValue => {
    const bytes = buffers.bytes(length * width);
    return (row) => convert(bytes.slice(row * width, (row + 1) * width));
  };

  switch (type.typeId) {
    case Type.Bool: {
      const bits = buffers.bytes(length / 8);
      return (row) => bitAt(bits, row);
    }
    case Type.Timestamp: {
      const counts = numbers(BigInt64Array) as ArrayLike<bigint>;
      if (!type.timezone) return (row) => localTimeText(counts[row]!, 3 * type.unit);
      return type.unit === TimeUnit.SECOND ? (row) => counts[row]! * 1000n : (row) => counts[row];
    }
    case Type.Float:
    case Type.Int: {
      if (type.typeId === Type.Float && type.precision === Precision.HALF)
        return each(Uint16Array, halfFloat);
      if (isBool8({ type, metadata })) return each(type.values, Boolean);
      const items = numbers(type.values);
      return (row) => items[row];
    }
    case Type.Decimal:
      return slices(type.bitWidth / 8, (bytes) =>
        decimalText(bigEndianInteger(bytes.reverse()), type.scale),
      );
    case Type.Date:
      return each(type.values, type.unit === DateUnit.DAY ? dateText : longDateText);
    case Type.Time:
      return each(type.values, (count: bigint) => timeText(count, 3 * type.unit));
    case Type.Duration:
      return each(type.values, (count: bigint) => durationText(count, 3 * type.unit));
    case Type.Interval:
      return slices(4 << type.unit, (bytes) => intervalText(viewOf(bytes), type.unit));
    case Type.FixedSizeBinary:
      return slices(type.stride, isUuid({ type, metadata }) ? uuidText : (bytes) => bytes);
    case Type.Utf8:
    case Type.LargeUtf8:
    case Type.Binary:
    case Type.LargeBinary: {
      const offsets = numbers(type.offsets, length + 1);
      const isText = type.typeId === Type.Utf8 || type.typeId === Type.LargeUtf8;
      const read = bytesIn(buffers.bytes(), isText);
      return (row) => read(Number(offsets[row]), Number(offsets[row + 1]));
    }
    case Type.Utf8View:
    case Type.BinaryView:
      return views(length, type.typeId === Type.Utf8View, buffers);
    case Type.List:
    case Type.LargeList:
    case Type.Map: {
      const offsets = numbers(type.offsets, length + 1);
      const read = listsIn(childrenOf(type)[0]!, context);
      return (row) => read(Number(offsets[row]), Number(offsets[row + 1]));
    }
    case Type.ListView:
    case Type.LargeListView: {
      const [offsets, sizes] = [numbers(type.offsets), numbers(type.offsets)];
      const read = listsIn(childrenOf(type)[0]!, context);
      return (row) => read(Number(offsets[row]), Number(offsets[row]) + Number(sizes[row]));
    }
    case Type.FixedSizeList: {
      const read = listsIn(childrenOf(type)[0]!, context);
      return (row) => read(row * type.stride, (row + 1) * type.stride);
    }
    case Type.Struct: {
      const members = type.children.map((child) => valuesOf(child, context));
      for (const member of members) checkRange(0, length, member.length);
      return (row) => members.map(({ read }) => read(row));
    }
    case Type.Dictionary: {
      const entries = context.dictionaries.get(type.id) ?? [];
      const ids = numbers(type.indices.values);
      return (row) => {
        const entry = entries[Number(ids[row])];
        if (entry === undefined) throw new Error("an index lies outside its dictionary");
        return entry;
      };
    }
    default:
      throw unsupported("a union");
  }
}

function checkRange(start: number, end: number, length: number): void {
  if (!(start >= 0 && start <= end && end <= length))
    throw new Error("an offset lies outside its column");
}

function bytesIn(bytes: Uint8Array, isText: boolean): (start: number, end: number) => unknown {
  const text = textsIn(bytes);
  return (start, end) => {
    checkRange(start, end, bytes.length);
    return isText ? text(start, end) : bytes.subarray(start, end);
  };
}

function listsIn(element: Field, context: Context): (start: number, end: number) => unknown[] {
  const { length, read } = valuesOf(element, context);
  return (start, end) => {
    checkRange(start, end, length);
    context.elements.add(end - start);
    const list = [];
    for (let at = start; at < end; at++) list.push(read(at));
    return list;
  };
}

/** Each view has a length, and then the bytes themselves or the place of them. */
function views(length: number, isText: boolean, buffers: BatchBuffers): ReadValue {
  const bytes = buffers.bytes(16 * length);
  const [view, inline] = [viewOf(bytes), bytesIn(bytes, isText)];
  const data = Array.from({ length: buffers.variadicCount() }, () =>
    bytesIn(buffers.bytes(), isText),
  );
  return (row) => {
    const size = view.getInt32(16 * row, true);
    if (size <= INLINE_BYTES) return inline(16 * row + 4, 16 * row + 4 + size);
    const [buffer, start] = [view.getInt32(16 * row + 8, true), view.getInt32(16 * row + 12, true)];
    checkRange(buffer, buffer + 1, data.length);
    return data[buffer]!(start, start + size);
  };
}

function runs([endsField, valuesField]: readonly Field[], context: Context): ReadValue {
  const [ends, values] = [valuesOf(endsField!, context), valuesOf(valuesField!, context)];
  return (row) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (Number(ends.read(middle)) > row) high = middle;
      else low = middle + 1;
    }
    checkRange(low, low + 1, values.length);
    return values.read(low);
  };
}

function intervalText(view: DataView, unit: number): string {
  const first = view.getInt32(0, true);
  if (unit === IntervalUnit.YEAR_MONTH) return durationText(0, 0, first);
  if (unit === IntervalUnit.DAY_TIME) return durationText(view.getInt32(4, true), 3, 0, first);
  return durationText(view.getBigInt64(8, true), 9, first, view.getInt32(4, true));
}
