import type { Item } from "./item.js";
import type { Rules } from "./syntax.js";

type Test = (item: Item) => boolean;

const either =
  (...tests: Test[]): Test =>
  (item) =>
    tests.some((test) => test(item));
const simple =
  (number: number): Test =>
  (item) =>
    item.kind === "simple" && item.number === number;
const tagged =
  (tag: number, content: Test): Test =>
  (item) =>
    item.kind === "tag" && item.tag === BigInt(tag) && content(item.content);

/** The float types name sets of values, not widths on the wire. */
const floatWhere =
  (holds: (value: number) => boolean): Test =>
  (item) =>
    item.kind === "scalar" &&
    typeof item.value === "number" &&
    (!Number.isFinite(item.value) || holds(item.value));

/** A half float has 11 significant bits, in steps of at least 2^-24. */
function fitsHalf(value: number): boolean {
  const step = 2 ** Math.max(-24, Math.floor(Math.log2(Math.abs(value))) - 10);
  return Math.abs(value) <= 65504 && Number.isInteger(value / step);
}

const any: Test = () => true;
const int: Test = (item) => item.kind === "scalar" && typeof item.value === "bigint";
const uint: Test = (item) =>
  item.kind === "scalar" && typeof item.value === "bigint" && item.value >= 0n;
const text: Test = (item) => item.kind === "scalar" && typeof item.value === "string";
const bytes: Test = (item) => item.kind === "scalar" && item.value instanceof Uint8Array;
const float = floatWhere(() => true);
const float32 = floatWhere((value) => Math.fround(value) === value);
const number = either(int, float);
const biguint = tagged(2, bytes);
const bignint = tagged(3, bytes);
const integer = either(int, biguint, bignint);
const exponentAndMantissa: Test = (item) =>
  item.kind === "array" &&
  item.items.length === 2 &&
  int(item.items[0]!) &&
  integer(item.items[1]!);

const TESTS: Record<string, Test> = {
  any,
  uint,
  nint: (item) => int(item) && !uint(item),
  int,
  bstr: bytes,
  bytes,
  tstr: text,
  text,
  number,
  biguint,
  bignint,
  bigint: either(biguint, bignint),
  integer,
  unsigned: either(uint, biguint),
  float16: floatWhere(fitsHalf),
  float32,
  float64: float,
  "float16-32": float32,
  "float32-64": float,
  float,
  false: simple(20),
  true: simple(21),
  bool: either(simple(20), simple(21)),
  nil: simple(22),
  null: simple(22),
  undefined: simple(23),
  tdate: tagged(0, text),
  time: tagged(1, number),
  decfrac: tagged(4, exponentAndMantissa),
  bigfloat: tagged(5, exponentAndMantissa),
  eb64url: tagged(21, any),
  eb64legacy: tagged(22, any),
  eb16: tagged(23, any),
  "encoded-cbor": tagged(24, bytes),
  uri: tagged(32, text),
  b64url: tagged(33, text),
  b64legacy: tagged(34, text),
  regexp: tagged(35, text),
  "mime-message": tagged(36, text),
  "cbor-any": tagged(55799, any),
};

/** The names that every profile may use (RFC 8610, appendix D). */
export const PRELUDE: Rules = new Map(
  Object.entries(TESTS).map(([name, accepts]) => [
    name,
    { kind: "primitive", accepts, source: name, line: 0 },
  ]),
);
