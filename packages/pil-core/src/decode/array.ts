import { ArrayScanner } from "../frame/array.js";
import { LIST_COST } from "../record/costs.js";
import { typeReader, type ReadValue, type TypeReader } from "./type-reader.js";

/** Engines keep a longer array as a hash table, at many times the size. */
const LONGEST_DENSE = 2 ** 25;

/** Section 6's ARRAY<T>, whose elements are `width` bytes each, or vary if that is 0. */
export function arrayReader(element: TypeReader, width: number): TypeReader {
  const scanner = new ArrayScanner();

  const read: ReadValue = (source, start, end) => {
    scanner.scan(source.bytes, start, end, width);
    const { count } = scanner;
    source.spend(count * (element.cost + (count > LONGEST_DENSE ? 2 : 0)));
    const values = new Array<unknown>(count);
    for (let i = 0; i < count; i++) {
      scanner.next(source.bytes);
      values[i] = element.read(source, scanner.start, scanner.end);
    }
    return values;
  };

  return typeReader(read, { cost: LIST_COST, mutable: true });
}
