import { define, definitionFromCbor, type Definition } from "@pilpack/core";
import { expectTypeOf, test } from "vitest";
import {
  openPac,
  pack,
  packStream,
  readColumns,
  unpack,
  type Column,
  type NumberArray,
} from "./index.js";

const document = {
  pil: 0,
  definition: "test",
  version: 0,
  fields: [
    { name: "id", type: "U64" },
    { name: "at", type: "TIMESTAMP_MS" },
    { name: "level", type: "F32" },
    { name: "ok", type: "BOOL" },
    { name: "note", type: "STRING" },
    { name: "extra", type: "CBOR" },
  ],
} as const;
const events = define(document, { required: ["id"] });
const pac = new ArrayBuffer(0);
type BigInts = BigInt64Array | BigUint64Array;

test("a column's type is that of its field, whatever form the options give records", () => {
  const numbers = events.with({ int64: "number", timestamps: "number" });
  const columns = readColumns(numbers, pac, ["id", "at", "level", "ok", "note"]);
  expectTypeOf(columns.id.values).toEqualTypeOf<BigInts>();
  expectTypeOf(columns.at.values).toEqualTypeOf<BigInts>();
  expectTypeOf(columns.level.values).toEqualTypeOf<NumberArray>();
  expectTypeOf(columns.ok.values).toEqualTypeOf<Uint8Array>();
  expectTypeOf(columns.note).toEqualTypeOf<Column>();
  expectTypeOf(readColumns(events, pac, ["id"]).id.values).toEqualTypeOf<BigInts>();
  const typed = events.withCborTypes<{ extra: number }>();
  expectTypeOf(readColumns(typed, pac, ["extra"]).extra).toEqualTypeOf<Column>();
});

test("where only the decoded type is known, a number may be either", () => {
  const named = definitionFromCbor<{ n: number; big: bigint }>(pac);
  const { n, big } = readColumns(named, pac, ["n", "big"]);
  expectTypeOf(n.values).toEqualTypeOf<NumberArray | BigInts>();
  expectTypeOf(big.values).toEqualTypeOf<BigInts>();
});

test("records keep their types through a PAC", () => {
  expectTypeOf(unpack(events, pac)[0]!.id).toEqualTypeOf<bigint>();
  expectTypeOf(openPac(events, pac).common.id).toEqualTypeOf<bigint | undefined>();
  const repack = <R, W>(d: Definition<R, W>) => pack(d, unpack(d, pac));
  repack(events);
  // @ts-expect-error: a required field is missing
  pack(events, [{ ok: true }]);
  // @ts-expect-error: no such field
  packStream(events, [], { common: ["idd"] });
  // @ts-expect-error: no such field
  readColumns(events, pac, ["idd"]);
});

test("a nested Definition's columns, views and common fields go by their names", () => {
  const fields = [
    { name: "at.x", type: "U8" },
    { name: "at.time", type: "TIMESTAMP_MS" },
  ] as const;
  const places = define({ pil: 0, definition: "places", version: 0, nested: true, fields });
  const pac = pack(places, [{ at: { x: 1 } }], { common: ["at.x"] });
  expectTypeOf(unpack(places, pac)[0]!.at?.x).toEqualTypeOf<number | null | undefined>();
  expectTypeOf(openPac(places, pac).view(0).get("at.x")).toEqualTypeOf<number | null | undefined>();
  expectTypeOf(readColumns(places, pac, ["at.time"])["at.time"].values).toEqualTypeOf<
    BigInt64Array | BigUint64Array
  >();
  // @ts-expect-error: an object is no field
  readColumns(places, pac, ["at"]);
});
