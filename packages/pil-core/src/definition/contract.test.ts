import { deepStrictEqual as same } from "node:assert";
import { forAll, outcomeOf, refusalOf } from "@pilpack/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyPatch, diff, literal } from "../index.js";
import { damage, samples } from "../testing/arbitraries.js";
import { definitionOf } from "../testing/examples.js";

const TYPES = {
  id: "U32",
  constructor: "STRING",
  state: ["open", "shut"],
  a: "STRING",
  b: "STRING",
};

describe.each([true, false])("with codegen %s", (codegen) => {
  const loose = definitionOf(TYPES, { codegen });
  const strict = loose.with({ required: ["id", "constructor"], closed: ["state"] });
  const good = { id: 0, constructor: "", state: "shut" };

  test("the contract changes no byte", () => {
    expect(strict.bytes).toEqual(loose.bytes);
    expect(strict.encode(good)).toEqual(loose.encode(good));
    expect(strict.decode(loose.encode(good))).toEqual(good);
  });

  test.each([
    ["id", { constructor: "" }, "required-field"],
    ["id", { ...good, id: null }, "required-field"],
    ["constructor", { id: 1 }, "required-field"],
    ["state", { ...good, state: "ajar" }, "closed-field"],
    ["state", { ...good, state: literal("ajar") }, "closed-field"],
    ["state", { ...good, state: "x".repeat(200), a: "y".repeat(200), b: "" }, "closed-field"],
  ])("a record that breaks it in %s is refused both ways", (field, record, code) => {
    expect(refusalOf(() => strict.encode(record))).toMatchObject({ code: "value", field });
    const frame = loose.encode(record);
    expect(refusalOf(() => strict.decode(frame))).toMatchObject({ code, field });
    expect(refusalOf(() => strict.view(frame).get(field))).toMatchObject({ code, field });
    const frames = loose.encodeAll([...Array(50).fill(good), record]);
    expect(refusalOf(() => strict.decodeAll(frames))).toMatchObject({ code, field, record: 50 });
  });

  test("a closed field may be ABSENT, NULL, or an entry that is spelt out", () => {
    for (const state of [undefined, null, literal("open")]) {
      const { state: read } = strict.decode(strict.encode({ ...good, state }));
      expect(read).toBe(state?.text ?? state);
    }
  });

  test("a patch needs no required field, and its result needs them all", () => {
    expect(applyPatch(strict, good, { state: "open" })).toEqual({ ...good, state: "open" });
    expect(applyPatch(strict, {}, good)).toEqual(good);
    expect(refusalOf(() => applyPatch(strict, good, { id: null })).field).toBe("id");
    expect(refusalOf(() => applyPatch(strict, {}, { id: 1 })).field).toBe("constructor");
    expect(refusalOf(() => applyPatch(strict, good, { state: "ajar" })).field).toBe("state");
  });

  test("diff keeps what its Definition requires, so that the patch encodes under it", () => {
    const patches = strict.with({ required: ["id"] });
    expect(diff(patches, good, { ...good, a: "x" })).toEqual({ id: 0, a: "x" });
  });
});

test("the contract names fields that exist, and closes only dictionaries", () => {
  expect(refusalOf(() => definitionOf(TYPES, { required: ["idd"] })).code).toBe("unknown-field");
  expect(refusalOf(() => definitionOf(TYPES, { closed: ["idd"] })).code).toBe("unknown-field");
  expect(refusalOf(() => definitionOf(TYPES, { closed: ["a"] })).code).toBe("argument");
  expect(refusalOf(() => definitionOf(TYPES, { required: "id" })).code).toBe("argument");
});

test("changing the list afterwards changes nothing", () => {
  const required = ["id"];
  const definition = definitionOf(TYPES, { required });
  required.pop();
  expect(refusalOf(() => definition.with({}).encode({})).field).toBe("id");
});

test("both paths hold any records and bytes to a contract alike", () => {
  forAll([samples, fc.array(fc.nat(), { maxLength: 2 }), damage], (sample, picks, spoil) => {
    const { types, policy, records } = sample;
    const required = picks.map((pick) => types[pick % types.length][0]);
    const closed = types.filter(([, type]) => Array.isArray(type)).map(([name]) => name);
    const frames = definitionOf(types, {}, policy).encodeAll(records);
    const [fast, plain] = [true, false].map((codegen) => {
      const definition = definitionOf(types, { required, closed, codegen }, policy);
      return [
        ...records.map((record) => outcomeOf(() => definition.encode(record))),
        ...[frames, spoil(frames)].map((bytes) => outcomeOf(() => definition.decodeAll(bytes))),
      ];
    });
    same(fast, plain);
  });
});
