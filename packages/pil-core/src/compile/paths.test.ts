import { deepStrictEqual as same } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf } from "../scan.js";
import { damage, forAll, samples } from "../testing/arbitraries.js";
import { definitionOf, outcomeOf } from "../testing/examples.js";
import { Sink } from "../bytes/sink.js";
import { sourceOf } from "../bytes/source.js";

const mayGenerate = !process.execArgv.includes("--disallow-code-generation-from-strings");

const bothPaths = ({ types, policy }, options) =>
  [true, false].map((codegen) => definitionOf(types, { ...options, codegen }, policy));

/** Whether there is a generated reader and writer after so many more frames. */
function generated(definition, count) {
  const records = Array.from({ length: count }, (_, x) => ({ x }));
  same(definition.decodeAll(definition.encodeAll(records)), records);
  const { reader, writer } = layoutOf(definition);
  return [reader !== null, writer !== null];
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

test.runIf(mayGenerate)("generated code finishes ordinary records by itself", () => {
  forAll([samples.filter(({ types }) => types.length <= 20)], (sample) => {
    const layout = layoutOf(bothPaths(sample)[0]);
    const [reader, writer] = [layout.readerIfDue(), layout.writerIfDue()];
    const sink = new Sink(1e5);
    for (const record of sample.records) {
      const end = writer(record, sink, 0);
      expect(end).toBeGreaterThan(0);
      sourceOf(sink.bytes, 0, end, 1e6);
      same(reader(0), record);
    }
  });
});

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

test("no name or dictionary entry becomes code", () => {
  const hostile = [
    '"]);globalThis.leaked=1;//',
    "*/globalThis.leaked=1/*",
    "\n}globalThis.leaked=1;{",
  ];
  const definition = definitionOf(hostile.map((name) => [name, hostile]));
  const record = Object.fromEntries(hostile.map((name) => [name, name]));
  expect(definition.decode(definition.encode(record))).toEqual(record);
  expect("leaked" in globalThis).toBe(false);
});
