import { define } from "@pilpack/core";
import fc from "fast-check";

const { constantFrom: oneOf } = fc;
const mostly = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 8 * odd.length }, ...odd);
const quoted = (texts) => texts.map((text) => JSON.stringify(text));

const WORDS = ["red", "", "é", "日本", "😀", 'a"b', "=1", "a,b", " x", "l\nm", "x".repeat(1100)];
const text = fc.oneof(
  oneOf(...WORDS),
  fc.string({
    unit: oneOf(..."ab'\"\\,;\t\r\n -=@\0\x7f\x0bé\u00a0\u3000\ufeffあ😀"),
    maxLength: 9,
  }),
  fc.string({ maxLength: 130, size: "max" }),
);
const escaped = (json) =>
  json.replace(/[^ -~]|\//g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
const jsonText = fc.oneof(quoted(text), quoted(text).map(escaped));

function integers(bits, isSigned) {
  const min = isSigned ? -(2n ** BigInt(bits - 1)) : 0n;
  const max = min + 2n ** BigInt(bits) - 1n;
  const shifted = fc.tuple(fc.bigInt({ min, max }), fc.nat(bits)).map(([n, by]) => n >> BigInt(by));
  return fc.oneof(shifted, oneOf(min, max)).map(String);
}

const doubles = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  fc
    .tuple(fc.bigInt({ min: -(10n ** 19n), max: 10n ** 19n }), fc.nat(18), fc.nat(12))
    .map(([digits, cut, places]) => `${digits / 10n ** BigInt(cut)}e-${18 - cut - 4 + places + 4}`),
  fc.tuple(fc.integer(), fc.integer({ min: 1 })).map(([a, b]) => String(a / b)),
  fc
    .tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.nat(4))
    .map(([n, places]) => (n / 1000).toFixed(places)),
);

const times = (first, last, fraction) =>
  fc
    .tuple(
      fc.date({ min: new Date(first), max: new Date(last), noInvalidDate: true }),
      oneOf("Z", "Z", "+05:30", "-00:00", "z"),
      oneOf("", ".0", ".5", ".1200000000", fraction),
      oneOf("T", " ", "day"),
    )
    .map(([date, zone, part, gap]) => {
      const iso = date.toISOString();
      return `"${iso.slice(0, 10)}${gap === "day" ? "" : gap + iso.slice(11, 19) + part + zone}"`;
    });

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    jsonText,
    doubles,
    integers(64, true),
    integers(64, false),
    oneOf(
      "-18446744073709551616",
      "18446744073709551616",
      "1234567890123456.5",
      "1234567890123456e2",
    ),
    oneOf("true", "false", "null", "0.5", `[${"1,".repeat(30)}2]`, '{"$cbor":"40"}'),
    fc.array(tie("json"), { maxLength: 3 }).map((items) => `[${items.join(", ")}]`),
    fc
      .dictionary(oneOf("a", "b", "é", "7", "2021", "__proto__"), tie("json"), { maxKeys: 3 })
      .map((map) => `{${Object.entries(map).map(([key, value]) => `"${key}":\n${value}`)}}`),
  ),
}));

/** For each type, JSON that it takes. */
const SPELLINGS = {
  BOOL: oneOf("true", "false"),
  ...Object.fromEntries(
    [8, 16, 32, 64].flatMap((bits) =>
      ["U", "I"].map((sign) => {
        const numbers = integers(bits, sign === "I");
        return [sign + bits, mostly(numbers, quoted(numbers), oneOf("1.0", "1e2", "-0"))];
      }),
    ),
  ),
  F32: mostly(oneOf("0.5", "0.1", "3", "-1.25e2", "16777217"), oneOf('"NaN"', "1e-30")),
  F64: mostly(doubles, quoted(doubles), oneOf('"-Infinity"', "-0.0", "9007199254740992")),
  UUID: quoted(
    mostly(
      fc.uuid(),
      fc.uuid().map((id) => id.toUpperCase()),
    ),
  ),
  TIMESTAMP_MS: mostly(
    times("0000-01-01", "9999-12-31", ".123"),
    oneOf("1700000000000", "-9007199254740993"),
  ),
  TIMESTAMP_US: times("0000-01-01", "9999-12-31", ".123456"),
  TIMESTAMP_NS: times("1678-01-01", "2262-01-01", ".123456789"),
  STRING: mostly(jsonText, oneOf('{"$literal":"red"}')),
  BYTES: oneOf('""', '"AQID"'),
  CBOR: json,
};

/** Text that few types take, or none. */
const FAULTS = oneOf(
  ...[
    "256",
    "-129",
    "65536",
    "4294967296",
    "-2147483649",
    "18446744073709551616",
    "9223372036854775808",
  ],
  ...[
    "01",
    "1.",
    ".5",
    "-",
    "1e",
    "1e999",
    "+1",
    "1.5",
    "1,5",
    "1.234",
    "tru",
    "TRUE",
    "nul",
    "[1,]",
    "[null]",
  ],
  ...[
    '"\\ud800"',
    '"\\x"',
    '"\t"',
    '"open',
    '{"a":1,"a":2}',
    "}",
    "1.00000000000000000001",
    "12345678901234567",
  ],
  ...[
    '"2023-02-29"',
    '"2024-01-01T24:00:00Z"',
    '"2024-01-01T00:00:00"',
    '"9999-01-01T00:00:00.1234Z"',
  ],
);

const field = fc.record(
  {
    scalar: fc.oneof(oneOf(...Object.keys(SPELLINGS)), oneOf("STRING", "F64")),
    shape: oneOf("one", "one", "one", "array", "dictionary"),
    min_decimals: oneOf(1, 3),
    omit_zero_fraction: fc.constant(true),
    omit_leading_zero: fc.constant(true),
  },
  { requiredKeys: ["scalar", "shape"] },
);

function valuesOf({ scalar, shape }, hasFaults) {
  const one = SPELLINGS[scalar];
  const elements = fc.array(
    one.filter((value) => value !== "null"),
    { maxLength: 3 },
  );
  const usual = shape === "array" ? elements.map((items) => `[${items.join(" , ")}]`) : one;
  const any = mostly(usual, oneOf("null", undefined));
  return hasFaults ? mostly(mostly(any, any), FAULTS) : any;
}

/** A Definition, and rows of its fields' JSON, in which undefined is a key that is left out. */
export const tablesOfJson = (hasFaults) =>
  fc
    .record({
      shapes: fc.array(field, { minLength: 1, maxLength: 18 }),
      adaptive: oneOf(undefined, "16", "32"),
      hasDynamic: fc.boolean(),
    })
    .chain(({ shapes, adaptive, hasDynamic }) => {
      const fields = shapes.map(({ scalar, shape, ...annotations }, index) => ({
        name: ["a", "naïve", 'q"', "__proto__"][index] ?? `field${index}`,
        type: shape === "array" ? `ARRAY<${scalar}>` : scalar,
        ...(shape === "dictionary" && scalar === "STRING" && { values: WORDS }),
        ...annotations,
      }));
      const definition = define({
        ...{ pil: adaptive ? 1 : 0, definition: "test", version: 0 },
        ...(adaptive && { adaptive_integers: adaptive }),
        fields: hasDynamic ? [...fields, { name: "@fields", type: "CBOR" }] : fields,
      });
      const keys = [...fields.map(({ name }) => name), ...(hasDynamic ? ["extra"] : [])];
      const values = shapes.map((shape) => valuesOf(shape, hasFaults));
      const row = fc.tuple(
        ...values,
        ...(hasDynamic ? [fc.option(json, { nil: undefined, freq: 2 })] : []),
      );
      const rows = fc.array(row, { minLength: 1, maxLength: 8 });
      return rows.map((rows) => ({ definition, keys, rows }));
    });

/** A row as a JSON object. */
export function objectOf(keys, row, { gap = "", isReversed = false } = {}) {
  const members = keys.flatMap((key, index) =>
    row[index] === undefined ? [] : `${JSON.stringify(key)}:${gap}${row[index]}`,
  );
  return `{${(isReversed ? members.reverse() : members).join(`,${gap}`)}}`;
}
