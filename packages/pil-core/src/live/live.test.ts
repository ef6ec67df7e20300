import { refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { evolve } from "../evolve/index.js";
import { define } from "../index.js";
import { reader } from "../read.js";
import { definitionOf, documentOf, nestedOf } from "../testing/examples.js";
import { liveTable, mirror } from "./index.js";

const TYPES = {
  id: "U32",
  name: "STRING",
  "at.x": "F32",
  "at.y": "F32",
  "items[].count": "ARRAY<U8>",
};
const units = nestedOf(TYPES);
const unit = (id) => ({ id, name: "Blue", at: { x: 1, y: 2 }, items: [{ count: 3 }] });
const changes = (some) => ({ added: [], changed: [], removed: [], ...some });

/** A table of two rows, and a mirror that is in step and has generated its code. */
function pair(definition = units, client = definition) {
  const table = liveTable(definition, { key: "id" });
  const copy = mirror(client);
  const sync = () => copy.apply(table.flush());
  copy.apply(table.snapshot());
  for (let x = 20; x > 0; x--) {
    for (const id of [1, 2]) table.set({ ...unit(id), at: { x, y: 2 } });
    sync();
  }
  return { table, copy, sync };
}

test("a reader mirrors a table, and a changed row is a new object that shares the rest", () => {
  const { table, copy, sync } = pair(units, reader({ ...documentOf(TYPES), nested: true }));
  const before = copy.rows.get(1);
  table.update(1, { at: { x: 0.1 } });
  table.delete(2);
  table.set(unit(3));
  expect(sync()).toEqual({ added: [3], changed: [1], removed: [2] });
  expect(copy.rows.get(1)).toStrictEqual({ ...unit(1), at: { x: Math.fround(0.1), y: 2 } });
  expect(before).toStrictEqual(unit(1));
  expect(copy.rows.get(1).items).toBe(before.items);
  expect([table.size, table.keys()]).toEqual([2, [1, 3]]);
});

test("changes between flushes go as one, and those that cancel out do not go", () => {
  const { table, sync } = pair();
  const empty = pair().table.flush().length;
  table.update(1, { at: { x: 5 } });
  table.set(unit(1));
  table.delete(2);
  table.set(unit(2));
  table.set(unit(3));
  table.delete(3);
  expect(sync()).toEqual(changes());

  for (const x of [7, 8, 9]) table.update(1, { at: { x } });
  // An entry, two bytes of mask, and one F32.
  expect(table.flush().length - empty).toBe(7);
});

test("a field can become ABSENT again", () => {
  const { table, copy, sync } = pair();
  table.set({ id: 1, at: { y: 2 } });
  expect(sync()).toEqual(changes({ changed: [1] }));
  expect(copy.rows.get(1)).toStrictEqual({ id: 1, at: { y: 2 } });
});

test("the table shares nothing with its caller", () => {
  const { table, copy, sync } = pair();
  const mine = unit(3);
  table.set(mine);
  mine.at.x = mine.items[0].count = 99;
  table.get(3).at.y = 99;
  sync();
  expect(copy.rows.get(3)).toStrictEqual(unit(3));
  table.set(mine);
  sync();
  expect(copy.rows.get(3)).toStrictEqual(mine);
});

test.each([
  ["value", (table) => table.set({ ...unit(1), at: { x: 5, y: "2" } })],
  ["value", (table) => table.set({ ...unit(1), items: [{ count: 300 }] })],
  ["value", (table) => table.set({ name: "No key" })],
  ["value", (table) => table.set(null)],
  ["value", (table) => table.update(1, { id: 2 })],
  ["value", (table) => table.update(1, { at: { x: null } })],
  ["unknown-field", (table) => table.update(1, { at: { x: 5, z: 1 } })],
  ["unknown-field", (table) => table.set({ ...unit(1), items: [{ count: 3, z: 1 }] })],
  ["frame-limit", (table) => table.update(1, { name: "x".repeat(100) })],
  ["argument", (table) => table.update(9, { name: "Nobody" })],
])("a bad call is refused as %s, and changes nothing (%#)", (code, call) => {
  const { table, sync } = pair(units.with({ required: ["at.x"], maxFrameBytes: 100 }));
  expect(refusalOf(() => call(table)).code).toBe(code);
  expect([table.get(1), table.size, sync()]).toEqual([unit(1), 2, changes()]);
});

test("a key may come in any form that is written, and must be able to tell rows apart", () => {
  const definition = definitionOf({ big: "U64", uuid: "UUID", n: "F32" });
  const uuid = "0a1b2c3d-0000-4000-8000-00000000000f";
  for (const [key, given] of Object.entries({ big: 7, uuid: uuid.toUpperCase() })) {
    const table = liveTable(definition, { key });
    table.set({ big: 7n, uuid });
    table.update(given, { n: 1 });
    expect(table.get(given)).toEqual({ big: 7n, uuid, n: 1 });
    expect([table.delete(given), table.delete(given)]).toEqual([true, false]);
  }
  expect(refusalOf(() => liveTable(definition, { key: "n" })).code).toBe("argument");
  expect(refusalOf(() => liveTable(units, { key: "at.x" })).code).toBe("argument");
  expect(refusalOf(() => liveTable(definition)).code).toBe("argument");
});

test("a message that is missed, repeated, cut short or of another table asks for a snapshot", () => {
  const { table, copy } = pair();
  const stale = table.snapshot();
  const [first, second, third] = [5, 6, 7].map((x) => {
    table.update(1, { at: { x } });
    return table.flush();
  });
  const restarted = pair().table;
  restarted.flush();
  copy.apply(first);
  const cuts = [second, table.snapshot()].flatMap((whole) =>
    Array.from(whole, (_, length) => whole.subarray(0, length)),
  );
  for (const message of [first, third, stale, restarted.flush(), ...cuts]) {
    expect(refusalOf(() => copy.apply(message)).code).toBe("live-resync");
  }
  expect(copy.rows.get(1).at.x).toBe(5);
  expect(copy.apply(second)).toEqual(changes({ changed: [1] }));
  expect(refusalOf(() => mirror(units).apply(first)).code).toBe("live-resync");
});

test("a message whose last patch is bad changes nothing", () => {
  const { table, copy } = pair(units, units.with({ required: ["at.y"] }));
  table.update(1, { at: { x: 5 } });
  table.update(2, { at: { y: null } });
  expect(refusalOf(() => copy.apply(table.flush())).code).toBe("required-field");
  expect([...copy.rows.values()]).toEqual([unit(1), unit(2)]);
});

test("a snapshot, even a restarted server's, reports only the real differences", () => {
  const { copy } = pair();
  const kept = copy.rows.get(2);
  const restarted = liveTable(units, { key: "id" });
  for (const id of [3, 2]) restarted.set(unit(id));
  expect(copy.apply(restarted.snapshot())).toEqual(changes({ added: [3], removed: [1] }));
  expect(copy.rows.get(2)).toBe(kept);
  expect(copy.apply(restarted.flush())).toEqual(changes());
});

test("a client of another version is refused, or served from a table of its own", () => {
  const { table } = pair();
  const document = { ...documentOf(TYPES), nested: true };
  const older = nestedOf({ id: "U32", name: "STRING" });
  const others = [
    older,
    define({ ...document, version: 1 }),
    define({ ...document, nested: false }),
    nestedOf({ ...TYPES, "at.x": "U32" }),
    nestedOf({ ...TYPES, name: ["Blue"] }),
  ];
  for (const other of others) {
    expect(refusalOf(() => mirror(other).apply(table.snapshot())).code).toBe("live-definition");
  }

  const [forOlder, copy] = [liveTable(older, { key: "id" }), mirror(older)];
  forOlder.set(evolve(units, older, { drop: true }).record(table.get(1)));
  copy.apply(forOlder.snapshot());
  expect(copy.rows.get(1)).toStrictEqual({ id: 1, name: "Blue" });
});

test("a message is held to the mirror's limits", () => {
  const { table } = pair();
  const refusal = (limit) => refusalOf(() => mirror(units.with(limit)).apply(table.snapshot()));
  expect(refusal({ maxValues: 10 }).code).toBe("value-limit");
  expect(refusal({ maxFrameBytes: 10 }).code).toBe("frame-limit");
});
