import { expectTypeOf, test } from "vitest";
import { applyPatch, decodeStream, define, type AnyRecord, type Definition } from "../index.js";
import { reader } from "../read.js";

const document = {
  pil: 0,
  definition: "orders",
  version: 0,
  nested: true,
  fields: [
    { name: "id", type: "U32" },
    { name: "customer", type: "CBOR" },
    { name: "customer.address.town", type: "STRING" },
    { name: "items[].sku", type: "ARRAY<STRING>" },
    { name: "items[].price.cents", type: "ARRAY<U64>" },
    { name: "a\\.b.c", type: "BOOL" },
    { name: "a\\.b.@fields", type: "CBOR" },
  ],
} as const;
const orders = define(document);
const frame = new Uint8Array();

test("records have the shape that the names spell", () => {
  expectTypeOf(orders.decode(frame)).toEqualTypeOf<{
    id?: number | null;
    customer?: { address?: { town?: string | null } } | null;
    items?: { sku?: string; price?: { cents?: bigint } }[] | null;
    "a.b"?: { [key: string]: unknown; c?: boolean | null };
  }>();
  expectTypeOf(reader(document).decode(frame)).toEqualTypeOf(orders.decode(frame));
  expectTypeOf(decodeStream(orders, [frame])).toEqualTypeOf<
    AsyncGenerator<ReturnType<typeof orders.decode>[], void>
  >();
  expectTypeOf(orders).toExtend<Definition>();
});

test("encoding takes that shape, and no other", () => {
  orders.encode({ customer: null, items: [{ price: { cents: 5 } }], "a.b": { rare: 1 } });
  // @ts-expect-error: a name is not a key
  orders.encode({ "customer.address.town": "Oslo" });
  // @ts-expect-error: a misspelt key
  orders.encode({ customer: { adress: {} } });
  // @ts-expect-error: it has no own field
  orders.encode({ customer: { address: null } });
  // @ts-expect-error: a column holds no null
  orders.encode({ items: [{ sku: null }] });
});

test("a required leaf makes all above it required", () => {
  const strict = orders.with({
    required: ["customer.address.town", "items[].sku"],
    int64: "number",
  });
  expectTypeOf(strict.decode(frame).customer).toEqualTypeOf<{ address: { town: string } }>();
  expectTypeOf(strict.decode(frame).items).toEqualTypeOf<
    { sku: string; price?: { cents?: number } }[]
  >();
});

test("views go by the fields' names", () => {
  expectTypeOf(orders.view(frame).get("items[].sku")).toEqualTypeOf<string[] | null | undefined>();
  expectTypeOf(orders.view(frame).array("items[].sku")!.at(0)).toEqualTypeOf<string>();
  expectTypeOf(reader(document).view(frame).get("customer.address.town")).toEqualTypeOf<
    string | null | undefined
  >();
  expectTypeOf(orders.view(frame).record()).toEqualTypeOf(orders.decode(frame));
});

test("an own field's other values can be given a type", () => {
  const { customer } = orders.withCborTypes<{ customer: string }>().decode(frame);
  expectTypeOf(customer).toEqualTypeOf<
    { address?: { town?: string | null } } | string | null | undefined
  >();
});

test("without the annotation a dot is part of a key", () => {
  expectTypeOf(define({ ...document, nested: false }).decode(frame)).toHaveProperty("items[].sku");
  expectTypeOf(
    define({ ...document, nested: Math.random() > 0.5 }).decode(frame),
  ).toEqualTypeOf<AnyRecord>();
});

test("a patch may leave out a required leaf, but not a required key of a list", () => {
  const fields = [
    { name: "at.x", type: "U8" },
    { name: "at.y", type: "U8" },
    ...document.fields,
  ] as const;
  const strict = define({ ...document, fields }, { required: ["at.x", "at.y", "items[].sku"] });
  expectTypeOf(
    applyPatch(strict, strict.decode(frame), { at: { x: 1 } }).at.y,
  ).toEqualTypeOf<number>();
  // @ts-expect-error: a list goes whole
  applyPatch(strict, strict.decode(frame), { items: [{}] });
});
