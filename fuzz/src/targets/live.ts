import { define, type Definition, PilError } from "@pilpack/core";
import { liveTable, mirror, type Mirror } from "@pilpack/core/live";
import { attempt, hold, outcomeOf, same } from "../invariants.js";
import type { Seed, Target } from "../target.js";

const units = define(
  {
    pil: 1,
    definition: "units",
    version: 0,
    adaptive_integers: "16",
    nested: true,
    fields: [
      { name: "id", type: "U32" },
      { name: "state", type: "STRING", values: ["idle", "busy"] },
      { name: "alive", type: "BOOL" },
      { name: "at", type: "CBOR" },
      { name: "at.x", type: "F32" },
      { name: "at.y", type: "I64" },
      { name: "at.@fields", type: "CBOR" },
      { name: "items[].name", type: "ARRAY<STRING>" },
      { name: "items[].count", type: "ARRAY<U8>" },
      { name: "@fields", type: "CBOR" },
    ],
  },
  { required: ["alive"], codegen: true },
) as Definition;
const plain = units.with({ codegen: false });

const PATCHES = [
  { at: { x: 2.5, y: -70_000 }, state: "busy" },
  { state: "lost at sea", alive: false },
  { items: [{ name: "rope", count: 2 }], at: { x: null } },
  { at: { z: [1, 2] }, "@fields": { note: "ü" } },
  { at: null, items: [] },
];

/** Enough that a mirror has generated its code by the end of one flush. */
const ROWS = 17;

/** A snapshot, a flush that warms up, and then one of each kind. */
function history(): Uint8Array[] {
  const table = liveTable(units, { key: "id" });
  const add = (id: number): void =>
    table.set({ id, state: "idle", alive: true, at: { x: 0, y: 0 }, items: [] });
  for (let id = 0; id < ROWS; id++) add(id);
  table.flush();
  const messages = [table.snapshot()];
  for (const id of table.keys()) table.update(id, { at: { x: 1 } });
  messages.push(table.flush());
  PATCHES.forEach((patch, i) => {
    for (const id of [1, 2]) table.update(id, patch);
    table.delete(ROWS - 1 - i);
    add(1000 + i);
    messages.push(table.flush());
  });
  return [...messages, table.snapshot()];
}

function probe(earlier: readonly Uint8Array[], input: Uint8Array): string {
  const [copy, other] = [mirror(units), mirror(plain)];
  for (const message of earlier) for (const each of [copy, other]) each.apply(message);
  const before = new Map(copy.rows);
  const result = attempt(() => copy.apply(input));
  same(
    "both code paths give one verdict",
    outcomeOf(attempt(() => other.apply(input))),
    outcomeOf(result),
  );
  same("both code paths give the same rows", copy.rows, other.rows);
  const touched =
    result instanceof PilError ? [] : [result.added, result.changed, result.removed].flat();
  same("the rows that differ are those reported", differing(before, copy), new Set(touched));
  hold(touched.length === new Set(touched).size, "no key is reported twice", result);
  for (const row of copy.rows.values()) {
    hold(!(attempt(() => units.encode(row)) instanceof PilError), "every row is valid", row);
  }
  return outcomeOf(result);
}

function differing(
  before: Map<unknown, unknown>,
  { rows }: Mirror<unknown, unknown>,
): Set<unknown> {
  const keys = [...before.keys(), ...rows.keys()];
  return new Set(keys.filter((key) => before.get(key) !== rows.get(key)));
}

/** A table draws its stream at random, and a find must be repeatable. */
const messages = history().map((message) => message.fill(7, 1, 5));

/** Each message of a live table, for a mirror that has had those before it. */
export const target: Target = {
  seeds: messages.map((bytes, i): Seed => ({
    name: `message ${i}`,
    bytes,
    probe: (input) => probe(messages.slice(0, i), input),
  })),
};
