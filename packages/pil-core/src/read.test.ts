import { deepStrictEqual as same } from "node:assert";
import { forAll, outcomeOf, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { define } from "./index.js";
import { cbor, codegen, reader } from "./read.js";
import { damage, samples } from "./testing/arbitraries.js";
import { documentOf } from "./testing/examples.js";

test("a reader gives what its Definition does, with or without generated code", () => {
  forAll([samples, damage], ({ types, policy, records }, spoil) => {
    const document = documentOf(types, policy);
    const definition = define(document);
    const frames = definition.encodeAll(records);
    for (const parts of [{ cbor }, { cbor, codegen }]) {
      const { decode, decodeAll, view } = reader(document, { codegen: true }, parts);
      same(decodeAll(frames), records);
      same(decode(definition.encode(records[0])), records[0]);
      same(view(frames, 0).record(), records[0]);
      const spoilt = spoil(frames);
      same(
        outcomeOf(() => decodeAll(spoilt)),
        outcomeOf(() => definition.decodeAll(spoilt)),
      );
    }
  });
});

test("a CBOR field without its part is refused at once", () => {
  for (const types of [{ x: "CBOR" }, { x: "ARRAY<CBOR>" }, { "@fields": "CBOR" }]) {
    const error = refusalOf(() => reader(documentOf(types)));
    expect(error).toMatchObject({ code: "argument", field: Object.keys(types)[0] });
  }
});

test("it finds the problems in a document that define does", () => {
  const good = documentOf({ x: "U8" });
  for (const document of [
    null,
    [],
    { ...good, pil: 1 },
    { ...good, version: 0.5, definition: undefined },
    { ...good, fields: [] },
    { ...good, fields: [{ name: "x", type: "U24" }, { name: "x", type: "U8", values: [] }, 7] },
    { ...good, fields: [{ name: "x", type: "STRING", values: ["a", "a", 1] }] },
  ]) {
    const { problems } = refusalOf(() => define(document));
    expect(refusalOf(() => reader(document)).problems).toEqual(problems);
  }
});

test("it takes define's options, and leaves the caller's document as it was", () => {
  const document = documentOf({ n: "U64", state: ["open"] });
  const frame = define(document).encode({ n: 1 });
  expect(reader(document, { int64: "number" }).decode(frame)).toEqual({ n: 1 });
  expect(refusalOf(() => reader(document, { required: ["state"] }).decode(frame)).field).toBe(
    "state",
  );
  expect(refusalOf(() => reader(document, { int46: "number" })).code).toBe("argument");
  const profile = ({ name }) => [{ path: "", message: name }];
  expect(refusalOf(() => reader(document, { profile })).code).toBe("profile");
  expect(Object.isFrozen(document.fields[1].values)).toBe(false);
});
