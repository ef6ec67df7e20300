import { expectTypeOf, test } from "vitest";
import { applyPatch, decodeStream, define, definitionFromCbor, diff, literal } from "../index.js";
import type { CborRef, CborValue, Definition, DefinitionDocument, Literal } from "../index.js";

const document = {
  pil: 0,
  definition: "test",
  version: 0,
  fields: [
    { name: "id", type: "U64" },
    { name: "at", type: "TIMESTAMP_MS" },
    { name: "state", type: "STRING", values: ["open", "shut"] },
    { name: "scores", type: "ARRAY<F32>", unit: "points" },
    { name: "extra", type: "CBOR" },
    { name: "@fields", type: "CBOR" },
  ],
} as const;
const events = define(document);
const frame = new Uint8Array();

test("decoded records have their fields' types", () => {
  const record = events.decode(frame);
  expectTypeOf(record.id).toEqualTypeOf<bigint | null | undefined>();
  expectTypeOf(record.scores).toEqualTypeOf<number[] | null | undefined>();
  expectTypeOf(record.state).toExtend<string | null | undefined>();
  expectTypeOf(record["@fields"]).toEqualTypeOf<Record<string, CborValue> | undefined>();
  expectTypeOf(record).not.toHaveProperty("unit");
  expectTypeOf(events.view(frame).get("at")).toEqualTypeOf<bigint | null | undefined>();
  expectTypeOf(events.view(frame).array("scores")!.at(0)).toEqualTypeOf<number>();
  expectTypeOf(decodeStream(events, [])).toEqualTypeOf<AsyncGenerator<(typeof record)[], void>>();
});

test("the types follow the options", () => {
  const record = define(document, { int64: "number", timestamps: "date", exact: true }).decode(
    frame,
  );
  expectTypeOf(record.id).toEqualTypeOf<number | null | undefined>();
  expectTypeOf(record.at).toEqualTypeOf<Date | null | undefined>();
  expectTypeOf(record.extra).toEqualTypeOf<CborRef | null | undefined>();
  expectTypeOf<Literal>().toExtend<typeof record.state>();
});

test("writing takes every accepted form, and what was read", () => {
  events.encode({ id: 1, at: new Date(), state: literal("open"), scores: new Float32Array() });
  events.encode({ id: null, state: undefined, extra: { a: [1] }, "@fields": { b: 1 } });
  const record = events.decode(frame);
  events.encode(record);
  expectTypeOf(applyPatch(events, record, diff(events, record, record))).toEqualTypeOf(record);
});

test("a misspelt field or a wrong type does not compile", () => {
  // @ts-expect-error: no such field
  events.encode({ idd: 1 });
  // @ts-expect-error: text for an integer
  events.encode({ id: "1" });
  // @ts-expect-error: the wrong typed array
  events.encode({ scores: new Int8Array() });
  // @ts-expect-error: @fields is never NULL
  events.encode({ "@fields": null });
  // @ts-expect-error: no such field
  events.view(frame).get("idd");
  // @ts-expect-error: no such field
  diff(events, {}, {}, { keep: ["idd"] });
  // @ts-expect-error: no such type
  define({ ...document, fields: [{ name: "a", type: "U24" }] });
});

test("a Definition that the compiler cannot see has open records", () => {
  expectTypeOf(definitionFromCbor(frame).decode(frame)).toEqualTypeOf<Record<string, unknown>>();
  expectTypeOf(define(document as DefinitionDocument)).toEqualTypeOf<Definition>();
});

test("a typed Definition goes wherever any Definition does", () => {
  expectTypeOf(events).toExtend<Definition>();
});
