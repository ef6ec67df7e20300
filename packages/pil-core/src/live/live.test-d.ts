import { expectTypeOf, test } from "vitest";
import { define } from "../index.js";
import { reader } from "../read.js";
import { liveTable, mirror } from "./index.js";

const DOCUMENT = {
  pil: 0,
  definition: "units",
  version: 0,
  nested: true,
  fields: [
    { name: "id", type: "U64" },
    { name: "at.x", type: "F32" },
    { name: "at.y", type: "F32" },
  ],
} as const;
const OPTIONS = { required: ["id", "at.x", "at.y"] } as const;
type Unit = { id: bigint; at: { x: number; y: number } };

test("rows, keys and patches follow the Definition", () => {
  const table = liveTable(define(DOCUMENT, OPTIONS), { key: "id" });
  expectTypeOf(table.get(1)).toEqualTypeOf<Unit | undefined>();
  expectTypeOf(mirror(reader(DOCUMENT, OPTIONS)).rows.get(1n)).toEqualTypeOf<Unit | undefined>();
  table.update(1n, { at: { x: 1 } });
  // @ts-expect-error -- there is no such leaf
  table.update(1n, { at: { z: 1 } });
  // @ts-expect-error -- a whole record has every required leaf
  table.set({ id: 1, at: { x: 1 } });
  // @ts-expect-error -- the key is no string
  table.delete("1");
  // @ts-expect-error -- there is no such field
  liveTable(define(DOCUMENT), { key: "name" });
});
