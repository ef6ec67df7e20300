import { deepStrictEqual as same } from "node:assert";
import { forAll, outcomeOf } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { NUMBERS } from "../decode/numbers.js";
import { RecordReader } from "../decode/record.js";
import { RecordWriter } from "../encode/record.js";
import { flatTwin, nameOf } from "../nesting/index.js";
import { Members } from "../scan.js";
import { damage, samples as flatSamples } from "../testing/arbitraries.js";
import { definitionOf, nestedOf } from "../testing/examples.js";
import { nestedSamples } from "../testing/nested.js";

const mayGenerate = !process.execArgv.includes("--disallow-code-generation-from-strings");

/** Fields that no record has, among which a nested Definition's code comes in pieces. */
const SPARE = Array.from({ length: 130 }, (_, i) => [
  `spare${i >> 3}.f${i}`,
  i % 3 ? "STRING" : "I32",
]);
const widened = (sample) => ({
  ...sample,
  types: [
    ...sample.types.flatMap((type, i) => [type, ...SPARE.slice(5 * i, 5 * i + 5)]),
    ...SPARE.slice(5 * sample.types.length),
  ],
});
const samples = fc.oneof(flatSamples, flatSamples, nestedSamples, nestedSamples.map(widened));

const bothPaths = ({ types, policy, nested }, options) =>
  [true, false].map((codegen) =>
    (nested ? nestedOf : definitionOf)(types, { ...options, codegen }, policy),
  );

/** Whether the plain reader and writer were each spared the last of so many more frames. */
function generated(definition, count) {
  const records = Array.from({ length: count }, (_, x) => ({ x }));
  const { reads, writes } = plainCalls(() => {
    same(definition.decodeAll(definition.encodeAll(records)), records);
  });
  return [reads < count, writes < count];
}

/** How many frames go by the plain path while `run` runs. */
function plainCalls(run) {
  const read = vi.spyOn(RecordReader.prototype, "read");
  const write = vi.spyOn(RecordWriter.prototype, "write");
  try {
    run();
    return { reads: read.mock.calls.length, writes: write.mock.calls.length };
  } finally {
    vi.restoreAllMocks();
  }
}

test("code is generated exactly where it is allowed and wanted", () => {
  const [fast, plain] = bothPaths({ types: [["x", "U8"]] });
  expect(generated(fast, 1)).toEqual([mayGenerate, mayGenerate]);
  expect(generated(fast.with({ exact: true }), 1)).toEqual([mayGenerate, mayGenerate]);
  expect(generated(plain, 100)).toEqual([false, false]);
});

test("by default, code is generated once a Definition is in earnest use", () => {
  const definition = definitionOf({ x: "U8" }, { codegen: undefined });
  expect(generated(definition, 16)).toEqual([false, false]);
  expect(generated(definition, 1)).toEqual([mayGenerate, mayGenerate]);
});

test("a wide nested Definition gets its code once most records have most of its fields", () => {
  const names = Array.from({ length: 40 }, (_, i) => `o${i}`);
  const keysOf = (i) => ["id", "name", "url", i % 8 ? "type" : "__proto__"];
  const types = names.flatMap((name, i) => keysOf(i).map((key) => [`${name}.${key}`, "STRING"]));
  const definition = nestedOf(types, { codegen: undefined });
  const objectOf = (i, n) =>
    Object.fromEntries(keysOf(i).flatMap((key, k) => (k === n % 7 ? [] : [[key, `${key}${n}`]])));
  const plainCallsFor = (has) => {
    const records = Array.from({ length: 600 }, (_, n) =>
      Object.fromEntries(names.flatMap((name, i) => (has(i, n) ? [[name, objectOf(i, n)]] : []))),
    );
    return plainCalls(() => same(definition.decodeAll(definition.encodeAll(records)), records));
  };
  expect(plainCallsFor((i, n) => (i + n) % 5 === 0)).toEqual({ reads: 600, writes: 600 });
  const { reads, writes } = plainCallsFor(() => true);
  expect([reads < 300, writes < 300]).toEqual([mayGenerate, mayGenerate]);
});

/** Generated code leaves a record that has few of many fields to the plain path. */
const isDense = ({ types, nested }, record) =>
  nested || 4 * Object.keys(record).length >= types.length;

/** The writer also leaves to it an object that is empty, or is an array. */
const hasOddObject = (value, name, { types }) =>
  types.some(([other]) => other.startsWith(name ? `${name}.` : "")) &&
  typeof value === "object" &&
  value !== null &&
  (Array.isArray(value) ||
    (name && Object.keys(value).length === 0) ||
    Object.entries(value).some(([key, inner]) =>
      hasOddObject(inner, nameOf(name, key), { types }),
    ));

test.runIf(mayGenerate)("generated code finishes ordinary records by itself", () => {
  forAll([samples], (sample) => {
    const [fast, plain] = bothPaths(sample);
    const records = sample.records.filter(
      (record) =>
        isDense(sample, record) &&
        !(sample.nested && hasOddObject(record, "", sample)) &&
        plain.encode(record).length < 8000,
    );
    const calls = plainCalls(() => {
      for (const record of records) same(fast.decode(fast.encode(record)), record);
      for (let i = 0; i < 2; i++) same(fast.decodeAll(fast.encodeAll(records)), records);
    });
    expect(calls).toEqual({ reads: 0, writes: 0 });
  });
});

const EVERY_KIND = [
  ["BOOL", true],
  ["U8", 200],
  ["I32", -70_000],
  ["U64", 5n],
  ["F64", 0.1],
  ["TIMESTAMP_US", 1n],
  ["UUID", "0190b5a2-7c3e-7abc-8def-0123456789ab"],
  ["STRING", "plain"],
  ["STRING", "日本語です"],
  [["a", "b"], "b"],
  [["a", "b"], "other"],
  ["BYTES", Uint8Array.of(1)],
  ["CBOR", { a: 1 }],
  ["ARRAY<I16>", [1, -2]],
  ["ARRAY<STRING>", ["é", ""]],
  ["U16", null],
  ["STRING", undefined],
];

test.runIf(mayGenerate).each([1, 4, 15, 16, 17, 32, 33, 48, 49, 96, 97, 128, 129, 256, 257, 700])(
  "generated code finishes every kind of field among %i",
  (width) => {
    const kinds = Array.from(
      { length: width },
      (_, i) => EVERY_KIND[(i + width) % EVERY_KIND.length],
    );
    const types = kinds.map(([type], i) => [`f${i}`, type]);
    const entries = kinds.map(([, value], i) => [`f${i}`, value]);
    const records = Array(80).fill(Object.fromEntries(entries.filter(([, v]) => v !== undefined)));
    for (const policy of [undefined, "16"]) {
      const definition = definitionOf(types, {}, policy);
      const frames = definition.encodeAll(records);
      const calls = plainCalls(() => {
        same(definition.decode(definition.encode(records[0])), records[0]);
        same(definition.decodeAll(frames), records);
      });
      expect(calls).toEqual({ reads: 0, writes: 0 });

      // Only the last few frames, where reading ahead could pass the end, are left to `visit`.
      // Walks do not come in pieces.
      const visited = [];
      const members = new Members(definition, frames, { commonStart: 0, start: 0, count: 80 });
      members.walk((_, row) => visited.push(row), { key: "test", checked: () => true });
      expect(Math.min(...visited) > 70).toBe(width <= 256);
    }
  },
);

test.runIf(mayGenerate)(
  "a mistake in generated code is thrown, and not taken for odd input",
  () => {
    const definition = definitionOf({ x: "U8" });
    const frames = definition.encodeAll(Array(80).fill({ x: 1 }));
    const members = new Members(definition, frames, { commonStart: 0, start: 0, count: 80 });
    const walk = (step) => members.walk(Boolean, { key: step, checked: Boolean, afterFrame: step });
    expect(() => walk("misspelt();")).toThrow(ReferenceError);
    expect(() => walk("if (")).toThrow(SyntaxError);

    vi.spyOn(NUMBERS.U8, "read").mockImplementationOnce(() => undefined.broken);
    expect(() => definition.decodeAll(frames)).toThrow(TypeError);
    vi.restoreAllMocks();
  },
);

test("both paths write the same bytes, and read back the records", () => {
  forAll([samples], (sample) => {
    const [fast, plain] = bothPaths(sample);
    const frames = plain.encodeAll(sample.records);
    same(fast.encodeAll(sample.records), frames);
    for (const definition of [fast, plain]) {
      same(definition.decodeAll(frames), sample.records);
      for (const record of sample.records) {
        const reversed = Object.fromEntries(Object.entries(record).reverse());
        same(definition.decode(definition.encode(reversed)), record);
      }
    }
  });
});

test("both paths read a run of frames that crosses many windows", () => {
  forAll(
    [samples],
    (sample) => {
      const [fast, plain] = bothPaths(sample);
      const copies = Math.min(Math.ceil(40_000 / fast.encodeAll(sample.records).length), 2000);
      const records = Array(copies).fill(sample.records).flat();
      const frames = fast.encodeAll(records);
      same(fast.decodeAll(frames), records);
      same(plain.decodeAll(frames), records);
    },
    25,
  );
});

const options = fc.record(
  {
    exact: fc.boolean(),
    int64: fc.constant("number"),
    timestamps: fc.constantFrom("number", "date"),
    maxValues: fc.nat(300),
  },
  { requiredKeys: [] },
);

test("both paths give the same value or error for damaged bytes, under any options", () => {
  forAll([samples, fc.array(damage, { minLength: 8 }), options], (sample, damages, chosen) => {
    const [fast, plain] = bothPaths(sample, chosen);
    for (const spoil of damages) {
      const frame = spoil(plain.encode(sample.records[0]));
      const frames = spoil(plain.encodeAll(sample.records));
      same(
        outcomeOf(() => fast.decode(frame)),
        outcomeOf(() => plain.decode(frame)),
      );
      same(
        outcomeOf(() => fast.decodeAll(frames)),
        outcomeOf(() => plain.decodeAll(frames)),
      );
    }
  });
});

test("both paths give the same bytes or error for any value in any field", () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withTypedArray: true,
    withBoxedValues: true,
    withNullPrototype: true,
    withSparseArray: true,
    maxDepth: 2,
  });
  forAll([samples, fc.array(fc.tuple(fc.nat(), anything), { minLength: 6 })], (sample, edits) => {
    const [fast, plain] = bothPaths(sample);
    for (const [position, value] of edits) {
      const [name] = sample.types[position % (sample.types.length + 1)] ?? ["misspelt"];
      for (const record of [{ ...sample.records[0], [name]: value }, value]) {
        same(
          outcomeOf(() => fast.encode(record)),
          outcomeOf(() => plain.encode(record)),
        );
      }
    }
  });
});

test("both paths give the same bytes or error for any value anywhere in a nested record", () => {
  const odd = [
    undefined,
    null,
    {},
    [],
    [{}],
    1,
    "a",
    new Date(0),
    new Map(),
    Object.create(null),
    Object.create({ inherited: 1 }),
  ];
  /** A copy in which the value at a path chosen by `steps` is replaced, or a key added. */
  function edited(value, [step, ...steps], given) {
    if (step === undefined || !(Array.isArray(value) || value?.constructor === Object))
      return given;
    const keys = Object.keys(value);
    const key = keys[step % (keys.length + 1)] ?? (Array.isArray(value) ? keys.length : "misspelt");
    const inner = edited(value[key], steps, given);
    return Array.isArray(value) ? value.toSpliced(key, 1, inner) : { ...value, [key]: inner };
  }
  const edit = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    fc.constantFrom(...odd),
  );
  forAll([nestedSamples, fc.array(edit, { minLength: 20 })], (sample, edits) => {
    const [fast, plain] = bothPaths(sample);
    for (const [steps, value] of edits) {
      const record = edited(sample.records[0], steps, value);
      same(
        outcomeOf(() => fast.encode(record)),
        outcomeOf(() => plain.encode(record)),
      );
    }
  });
});

test("both paths, and a walk, refuse the same mixtures of nested records' fields", () => {
  forAll([nestedSamples, fc.infiniteStream(fc.nat())], (sample, choices) => {
    const [fast, plain] = bothPaths(sample);
    const twin = flatTwin(plain);
    const flats = twin.decodeAll(plain.encodeAll(sample.records));
    const mixed = sample.types.flatMap(([name]) =>
      Object.entries(flats[choices.next().value % flats.length]).filter(([key]) => key === name),
    );
    const frames = twin.encodeAll([
      ...Array(40).fill(flats[0]),
      Object.fromEntries(mixed),
      ...Array(400).fill({}),
    ]);
    const outcome = outcomeOf(() => plain.decodeAll(frames));
    same(
      outcomeOf(() => fast.decodeAll(frames)),
      outcome,
    );
    const codeOf = (run) => outcomeOf(() => void run());
    for (const definition of [fast, plain]) {
      const members = new Members(definition, frames, { commonStart: 0, start: 0, count: 441 });
      same(
        codeOf(() => members.validate()),
        codeOf(() => plain.decodeAll(frames)),
      );
    }
  });
});

test("no name or dictionary entry becomes code", () => {
  const hostile = [
    '"]);globalThis.leaked=1;//',
    "*/globalThis.leaked=1/*",
    "\n}globalThis.leaked=1;{",
  ];
  const definition = definitionOf(hostile.map((name) => [name, hostile]));
  const record = Object.fromEntries(hostile.map((name) => [name, name]));
  expect(definition.decode(definition.encode(record))).toEqual(record);
  const nested = nestedOf(
    hostile
      .flatMap((key) => [
        [`${key}.${key}`, "U8"],
        [`l${key}[].${key}`, "ARRAY<U8>"],
      ])
      .map(([name, type]) => [name.replaceAll("s.l", "s\\.l"), type]),
  );
  const deep = Object.fromEntries(
    hostile.flatMap((key) => [
      [key, { [key]: 1 }],
      [`l${key}`, [{ [key]: 2 }]],
    ]),
  );
  expect(nested.decode(nested.encode(deep))).toEqual(deep);
  expect("leaked" in globalThis).toBe(false);
});
