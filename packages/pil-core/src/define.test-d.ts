import { expectTypeOf, test } from "vitest";
import { applyPatch, decodeStream, define, definitionFromCbor, diff, literal } from "./index.js";
import { reader } from "./read.js";
import type { CborRef, CborValue, Definition, DefinitionDocument, Literal } from "./index.js";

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
  const unseen = define(document as DefinitionDocument, { required: ["any"] });
  expectTypeOf(unseen.decode(frame)).toEqualTypeOf<Record<string, unknown>>();
});

test("a typed Definition goes wherever any Definition does", () => {
  expectTypeOf(events).toExtend<Definition>();
});

const strict = define(document, { required: ["id", "state"], closed: ["state"] });

test("a required field is always there, and a closed one holds only its entries", () => {
  const record = strict.decode(frame);
  expectTypeOf(record.id).toEqualTypeOf<bigint>();
  expectTypeOf(record.state).toEqualTypeOf<"open" | "shut">();
  expectTypeOf(record.at).toEqualTypeOf<bigint | null | undefined>();
  expectTypeOf(strict.view(frame).get("id")).toEqualTypeOf<bigint>();
  expectTypeOf(strict).toExtend<Definition>();
  strict.encode({ id: 1, state: "open" });
  // @ts-expect-error: not an entry
  strict.encode({ id: 1, state: "opne" });
  // @ts-expect-error: a required field is missing
  strict.encode({ state: "open" });
  // @ts-expect-error: a required field is null
  strict.encode({ id: null, state: "open" });
  // @ts-expect-error: no such field
  define(document, { required: ["idd"] });
  // @ts-expect-error: it has no dictionary
  define(document, { closed: ["id"] });
});

test("a switch over a closed field is exhaustive", () => {
  const { state } = strict.decode(frame);
  switch (state) {
    case "open":
    case "shut":
      break;
    default:
      expectTypeOf(state).toBeNever();
  }
});

test("a list that the compiler cannot see promises nothing", () => {
  const required: ("id" | "at")[] = [];
  expectTypeOf(define(document, { required }).decode(frame).id).toEqualTypeOf<
    bigint | null | undefined
  >();
});

test("with keeps the types, and follows the options that it changes", () => {
  const record = strict.decode(frame);
  expectTypeOf(strict.with({ maxValues: 9 }).decode(frame)).toEqualTypeOf(record);
  const changed = strict.with({ int64: "number", required: ["id"] }).decode(frame);
  expectTypeOf(changed.id).toEqualTypeOf<number>();
  expectTypeOf(changed.state).toEqualTypeOf<"open" | "shut" | null | undefined>();
  const named = definitionFromCbor<{ n: bigint }, { n: bigint }>(frame);
  expectTypeOf(named.with({ codegen: false }).decode(frame).n).toEqualTypeOf<bigint>();
  expectTypeOf(named.with({ int64: "number" }).decode(frame).n).toBeUnknown();
});

test("a patch applies to a whole record, and gives one", () => {
  const patches = strict.with({ required: [] });
  const record = strict.decode(frame);
  expectTypeOf(applyPatch(strict, record, patches.decode(frame))).toEqualTypeOf(record);
  patches.encode(diff(patches, record, record));
  // @ts-expect-error: not an entry
  applyPatch(strict, record, { state: "opne" });
});

test("a CBOR field can be given a type", () => {
  const typed = strict.withCborTypes<{ extra: { tags: string[] } }>().with({ required: ["extra"] });
  expectTypeOf(typed.decode(frame).extra.tags).toEqualTypeOf<string[]>();
  typed.encode({ extra: { tags: [] } });
  // @ts-expect-error: not the field's type
  typed.encode({ extra: { tags: [1] } });
  // @ts-expect-error: not a CBOR field
  strict.withCborTypes<{ id: string }>();
});

test("generic code can write what it reads", () => {
  const copy = <R, W>(d: Definition<R, W>) => d.encode(d.decode(frame));
  const copyAll = <D extends DefinitionDocument>(given: D) => {
    const d = define(given);
    return d.encodeAll(d.decodeAll(frame));
  };
  expectTypeOf(copy(strict)).toEqualTypeOf(copyAll(document));
});

test("a reader has the types of define", () => {
  const options = { required: ["id"], int64: "number" } as const;
  expectTypeOf(reader(document, options).decode(frame)).toEqualTypeOf(
    define(document, options).decode(frame),
  );
});
