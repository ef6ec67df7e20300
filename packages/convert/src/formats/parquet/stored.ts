import { viewOf } from "@pilpack/core/scan";
import { type Field, Type } from "@uwdata/flechette";
import { ColumnRefusal, type Vector } from "../columnar/out/vector.js";
import { isInt96 } from "../columnar/types.js";
import { DAY_NS, JULIAN_DAY_OF_1970 } from "./leaves.js";
import type { Leaf } from "./schema.js";

/** A leaf's values as Parquet lays them out, where that is not as Arrow does. */
export function asStored(field: Field, leaf: Leaf, vector: Vector, column: string): Vector {
  const { type } = field;
  const { states, values, width: from = 0 } = vector;
  const source = viewOf(values);
  function each(width: number, put: (view: DataView, to: number, at: number) => void): Vector {
    const stored = new Uint8Array(width * states.length);
    const view = viewOf(stored);
    for (let row = 0; row < states.length; row++) put(view, width * row, from * row);
    return { states, values: stored, width };
  }

  if (type.typeId === Type.Int && type.bitWidth < 32) {
    const narrow = new type.values(values.buffer) as ArrayLike<number>;
    return { states, values: new Uint8Array(new Int32Array(narrow).buffer), width: 4 };
  }
  if (type.typeId === Type.Decimal) {
    const width = leaf.type_length ?? (leaf.type === "INT64" ? 8 : 4);
    return each(width, (view, to, at) => {
      const sign = source.getInt32(at + from - 4, true) >> 31;
      for (let n = 0; n < width; n += 4) {
        const word = n < from ? source.getInt32(at + n, true) : sign;
        // A long one has its most significant byte first.
        if (leaf.type_length) view.setInt32(to + width - 4 - n, word);
        else view.setInt32(to + n, word, true);
      }
    });
  }
  if (type.typeId === Type.Interval) {
    return each(12, (view, to, at) => {
      const nanoseconds = source.getBigInt64(at + 8, true);
      const parts = [
        source.getInt32(at, true),
        source.getInt32(at + 4, true),
        Number(nanoseconds / 1_000_000n),
      ];
      if (nanoseconds % 1_000_000n !== 0n || parts.some((part) => part < 0 || part >= 2 ** 32))
        throw new ColumnRefusal(
          "an interval of Parquet's has no negative part, and counts whole milliseconds; Arrow's would hold it",
          column,
        );
      parts.forEach((part, n) => view.setUint32(to + 4 * n, part, true));
    });
  }
  if (type.typeId === Type.Timestamp && isInt96(field)) {
    const scale = 1000n ** BigInt(3 - type.unit);
    return each(12, (view, to, at) => {
      const time = source.getBigInt64(at, true) * scale;
      const inDay = ((time % DAY_NS) + DAY_NS) % DAY_NS;
      view.setBigInt64(to, inDay, true);
      view.setInt32(to + 8, Number((time - inDay) / DAY_NS + JULIAN_DAY_OF_1970), true);
    });
  }
  return vector;
}
