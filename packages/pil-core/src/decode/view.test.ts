import { deepStrictEqual as same } from "node:assert";
import { forAll, hex, refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { samples } from "../testing/arbitraries.js";
import { definitionOf } from "../testing/examples.js";

test("one view, moved from frame to frame, agrees with decode", () => {
  forAll([samples], ({ types, policy, records }) => {
    const definition = definitionOf(types, {}, policy);
    const frames = definition.encodeAll(records);
    const view = definition.view(frames, 0);
    const first = definition.view(frames, 0);
    let at = 0;
    for (const record of records) {
      const end = view.moveTo(frames, at);
      same(definition.frameLength(frames, at), end - at);
      for (const [name, type] of types) {
        const own = (each) => (Object.hasOwn(each, name) ? each[name] : undefined);
        same(view.get(name), own(record));
        same(first.get(name), own(records[0]));
        if (type.includes("ARRAY<U") || type === "ARRAY<STRING>")
          same([...(view.array(name) ?? [])], own(record) ?? []);
      }
      same(view.record(), record);
      at = end;
    }
  });
});

const definition = definitionOf({ state: ["a"], ok: "BOOL", tags: "ARRAY<STRING>", any: "CBOR" });

test("states and borrowed bytes", () => {
  const frame = definition.encode({ state: "a", ok: null, tags: ["x", "yz"] });
  const view = definition.view(frame);
  expect(definition.fields.map(({ name }) => view.state(name))).toEqual([
    "direct",
    "null",
    "offset",
    "absent",
  ]);
  expect([view.bytes("ok"), view.cbor("any")]).toEqual([undefined, undefined]);
  expect(view.bytes("tags").buffer).toBe(frame.buffer);
  expect([view.array("tags").length, hex(view.array("tags").bytes(1))]).toEqual([2, "797a"]);
});

test("a bad value is found when it is asked for, and spoils no other", () => {
  const view = definition.view(unhex("af 00 02 0500 0600 0100 0100 ff 1c"));
  expect(view.get("state")).toBe("a");
  expect(refusalOf(() => view.get("ok"))).toMatchObject({ code: "bool", field: "ok", offset: 2 });
  expect(refusalOf(() => view.array("tags").at(0))).toMatchObject({ code: "utf8", offset: 11 });
  expect(refusalOf(() => view.cbor("any"))).toMatchObject({ code: "cbor-malformed", offset: 12 });
});

test("misuse is refused, and a failed move leaves the view where it was", () => {
  const view = definition.view(definition.encode({ ok: true, tags: [] }));
  expect(refusalOf(() => view.get("nope")).code).toBe("unknown-field");
  expect(refusalOf(() => view.array("ok")).code).toBe("argument");
  expect(refusalOf(() => view.array("tags").at(0)).code).toBe("argument");
  expect(refusalOf(() => definition.view(unhex("0000"))).code).toBe("trailing-bytes");
  expect(refusalOf(() => view.moveTo(unhex("80"))).kind).toBe("truncated");
  expect(view.get("ok")).toBe(true);
});
