import { copyOf } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { readRecentText } from "../decode/recent.js";
import { BOX_COST, copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import type { Entries } from "../record/objects.js";
import type { CompileMaker } from "../record/maker.js";
import * as head from "./heads.js";
import { keyCost } from "./scan.js";
import { EMPTY, WIDEST_SHAPE, type Shape } from "./shapes.js";

// One pass that builds plain values. Like generated code it holds guards, not rules: at an item that
// is malformed, has no plain value or passes a limit, it gives up, and the scanner says which.

/** What `buildItem` gives when it gives up. */
export const NOT_PLAIN = Symbol();

/** A longer array grows as it is filled, so that a false count takes no memory. */
const LONGEST_AT_ONCE = 4096;

/** Where the next item starts. No caller's code runs while an item is built. */
let at = 0;
let compile: CompileMaker | undefined;

/** The plain value of the one item that fills a range, charged to the source, or else NOT_PLAIN. */
export function buildItem(
  source: Source,
  start: number,
  end: number,
  maxDepth: number,
  compileMaker?: CompileMaker,
): unknown {
  const { budget } = source;
  at = start;
  compile = compileMaker;
  source.budget -= BOX_COST;
  const value = item(source, end, maxDepth, EMPTY);
  if (value !== NOT_PLAIN && at === end && source.budget >= 0) return value;
  source.budget = budget;
  return NOT_PLAIN;
}

/** `within` is the shape under whose last key the item stands. */
function item(source: Source, end: number, depth: number, within: Shape): unknown {
  const { bytes, view } = source;
  if (at >= end) return NOT_PLAIN;
  const first = bytes[at++]!;
  const major = first >> 5;
  const from = at;
  let argument = first & 31;
  if (argument > 27) {
    if (argument < 31 || (major !== head.ARRAY && major !== head.MAP)) return NOT_PLAIN;
    argument = head.INDEFINITE;
  } else if (argument > 23) {
    if ((at += 1 << (argument - 24)) > end) return NOT_PLAIN;
    if (first === head.FLOAT64) return view.getFloat64(from);
    if (argument < 26) argument = argument === 24 ? bytes[from]! : view.getUint16(from);
    else argument = (argument === 27 ? view.getUint32(from) * 2 ** 32 : 0) + view.getUint32(at - 4);
  }

  if (major === head.TEXT || major === head.BYTE_STRING) {
    const start = at;
    if (argument > end - start) return NOT_PLAIN;
    at = (start + argument) | 0;
    if (major === head.TEXT) return readRecentText(source, start, at);
    return (source.budget -= OBJECT_COST + copyCost(argument)) < 0
      ? NOT_PLAIN
      : copyOf(bytes, start, at);
  }
  if (major <= head.NEGATIVE) {
    if (argument + major <= Number.MAX_SAFE_INTEGER) return major ? -1 - argument : argument;
    return major ? ~view.getBigUint64(from) : view.getBigUint64(from);
  }
  if (major === head.SIMPLE) return simple(first, view, from);
  if (major === head.TAG || depth === 0) return NOT_PLAIN;
  if (major === head.ARRAY) return array(source, end, depth - 1, argument, within);
  return map(source, end, depth - 1, argument, within);
}

function simple(first: number, view: DataView, from: number): unknown {
  if (first === head.TRUE || first === head.FALSE) return first === head.TRUE;
  if (first === head.NULL) return null;
  if (first === head.FLOAT32) return view.getFloat32(from);
  if (first !== head.FLOAT16) return first === head.UNDEFINED ? undefined : NOT_PLAIN;
  const bits = view.getUint16(from);
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const steps = exponent === 0 ? fraction : (1024 + fraction) * (1 << (exponent - 1));
  const size = exponent < 31 ? steps / 2 ** 24 : fraction ? NaN : Infinity;
  return bits >> 15 ? -size : size;
}

/** Whether a list of indefinite length ends here. It steps past the mark that says so. */
function breaks({ bytes }: Source, end: number): boolean {
  return at < end && bytes[at] === head.BREAK && ++at > 0;
}

/** Engines learn from the null that these lists hold anything, and then never convert one as it is filled. */
function listOf(count: number): unknown[] {
  if (count <= 0) return [];
  const values = new Array<unknown>(count);
  values[0] = null;
  return values;
}

function array(source: Source, end: number, depth: number, count: number, within: Shape): unknown {
  const values = listOf(Math.min(count, LONGEST_AT_ONCE));
  source.budget -= LIST_COST - BOX_COST;
  for (let i = 0; i !== count && !(count < 0 && breaks(source, end)); i++) {
    const value = (source.budget -= BOX_COST) < 0 ? NOT_PLAIN : item(source, end, depth, within);
    if (value === NOT_PLAIN) return value;
    values[i] = value;
  }
  return values;
}

function map(source: Source, end: number, depth: number, count: number, within: Shape): unknown {
  source.budget -= OBJECT_COST - BOX_COST;
  if (count < 0 || count > WIDEST_SHAPE) return restOfMap(source, end, depth, count, [], []);
  const values = listOf(count);
  let shape = EMPTY;
  for (let i = 0; i < count; i++) {
    const start = at;
    let next = i === 0 ? within.inner : shape.next;
    if (next?.isAt(source, start, end)) at += next.length;
    else {
      const key = keyAt(source, end);
      next = typeof key === "string" ? shape.with(key, source, start, at) : undefined;
      if (!next) {
        at = start;
        return restOfMap(source, end, depth, count, shape.keys(), values);
      }
      if (i === 0) within.inner = next;
      else shape.next = next;
    }
    if ((values[i] = valueAt(source, end, depth, i, (shape = next))) === NOT_PLAIN)
      return NOT_PLAIN;
  }
  return shape.make(values, compile);
}

/** For a map whose keys have no shape, from after those that have been read. Engines keep it as a hash table. */
function restOfMap(
  source: Source,
  end: number,
  depth: number,
  count: number,
  keys: readonly string[],
  values: readonly unknown[],
): unknown {
  // Until it has a prototype, any key is safe to assign.
  const object = Object.create(null) as Entries;
  keys.forEach((key, i) => (object[key] = values[i]));
  for (let i = keys.length; i !== count && !(count < 0 && breaks(source, end)); i++) {
    const key = keyAt(source, end);
    if (typeof key !== "string" || key in object) return NOT_PLAIN;
    if ((object[key] = valueAt(source, end, depth, i, EMPTY)) === NOT_PLAIN) return NOT_PLAIN;
  }
  return Object.setPrototypeOf(object, Object.prototype);
}

function keyAt(source: Source, end: number): unknown {
  return source.bytes[at]! >> 5 === head.TEXT && item(source, end, 0, EMPTY);
}

/** The value of a map's entry number `i`. It charges for the key too. */
function valueAt(source: Source, end: number, depth: number, i: number, within: Shape): unknown {
  return (source.budget -= 2 * BOX_COST + keyCost(i)) < 0
    ? NOT_PLAIN
    : item(source, end, depth, within);
}
