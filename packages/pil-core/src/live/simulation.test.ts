// @module-tag sweep
import { deepStrictEqual as same } from "node:assert";
import { forAll, refusalOf } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Sink } from "../bytes/sink.js";
import { Source } from "../bytes/source.js";
import { codecOf } from "../definition.js";
import { applyPatch, diff } from "../index.js";
import { samples } from "../testing/arbitraries.js";
import { definitionOf, nestedOf } from "../testing/examples.js";
import { nestedSamples } from "../testing/nested.js";
import { compileChange } from "./compile/change.js";
import { compileFlush } from "./compile/flush.js";
import { compilePatch } from "./compile/patch.js";
import { liveTable, mirror } from "./index.js";

const VERBS = "set set nudge nudge nudge update update delete flush flush lose join restart";
const steps = fc.array(
  fc.tuple(fc.constantFrom(...VERBS.split(" ")), fc.nat(2), fc.nat(99), fc.nat(99)),
  { minLength: 150, maxLength: 150 },
);

/** A server, its clients, and a plain Map that says what they all should hold. */
class World {
  model = new Map();
  clients = [];

  constructor(definition, records) {
    Object.assign(this, { definition, records });
    this.restart();
  }

  record(n) {
    return this.records[n % this.records.length];
  }

  store(key, record) {
    this.model.set(key, this.definition.decode(this.definition.encode(record)));
  }

  set(key, n) {
    this.table.set({ ...this.record(n), key });
    this.store(key, { ...this.record(n), key });
  }

  /** Sets a whole record, of which one key has changed. */
  nudge(key, n, m) {
    const entries = Object.entries(this.record(n));
    const change = Object.fromEntries(entries.slice(m % entries.length).slice(0, 1));
    const record = { ...this.model.get(key), ...change, key };
    this.table.set(record);
    this.store(key, record);
  }

  update(key, n) {
    if (!this.model.has(key)) return;
    this.table.update(key, this.record(n));
    this.store(key, applyPatch(this.definition, this.model.get(key), this.record(n)));
  }

  delete(key) {
    same(this.table.delete(key), this.model.delete(key));
  }

  restart() {
    this.table = liveTable(this.definition, { key: "key" });
    for (const record of this.model.values()) this.table.set(record);
    this.clients.forEach((client) => (client.isBehind = true));
  }

  /** A newcomer, or a client that connects again. */
  join(place) {
    this.clients[place] ??= { copy: mirror(this.definition) };
    this.deliver(this.clients[place], this.table.snapshot());
  }

  lose(place) {
    this.flush(0, 0, 0, this.clients[place]);
  }

  flush(_key, _n, _m, unlucky) {
    const message = this.table.flush();
    this.clients.forEach((client, place) => {
      if (client === unlucky) client.isBehind = true;
      else if (!client.isBehind) this.deliver(client, message);
      else {
        same(refusalOf(() => client.copy.apply(message)).code, "live-resync");
        this.join(place);
      }
    });
  }

  deliver(client, message) {
    const before = new Map(client.copy.rows);
    const { added, changed, removed } = client.copy.apply(message);
    const { rows } = client.copy;
    client.isBehind = false;
    same(rows, this.model);
    const touched = [0, 1, 2].filter((key) => before.get(key) !== rows.get(key));
    same([...added, ...changed, ...removed].sort(), touched);
    for (const key of added) same(before.has(key), false);
    for (const key of removed) same(rows.has(key), false);
    for (const key of changed) expect(() => same(before.get(key), rows.get(key))).toThrow();
  }
}

const withKey = (types) => [
  ["key", "U8"],
  ...(Array.isArray(types) ? types : Object.entries(types)),
];
const KINDS = [
  ["flat", samples, definitionOf],
  ["nested", nestedSamples, nestedOf],
];

test.each(KINDS)(
  "mirrors of %s rows converge through losses, joins and restarts",
  (_, inputs, make) => {
    const simulate = ({ types, policy, records }, script, exact) => {
      const world = new World(make(withKey(types), { exact }, policy), records);
      world.join(0);
      for (const [verb, ...numbers] of script) world[verb](...numbers);
      world.flush();
      same(world.table.size, world.model.size);
    };
    forAll([inputs, steps, fc.boolean()], simulate, 60);
  },
);

test.each(KINDS)("generated code changes %s rows as the plain path does", (_, inputs, make) => {
  const ran = { sets: 0, updates: 0, patches: 0 };
  forAll([inputs], ({ types, policy, records }) => {
    const definition = make(withKey(types), { codegen: false }, policy);
    const codec = codecOf(definition.with({ codegen: true }));
    const [set, update] = [true, false].map((w) =>
      compileChange(codec, codec.layout.fields[0], w, Boolean),
    );
    const flush = compileFlush(codec);
    const readPatch = compilePatch(codec.layout, codec.decoder.readers, []);
    const sent = (record) => definition.decode(definition.encode(record));
    for (const row of records.map(sent)) {
      const entries = records.flatMap(Object.entries);
      for (const patch of [...records, ...entries.map((entry) => Object.fromEntries([entry]))]) {
        const frame = definition.encode(patch);
        const source = new Source(Buffer.concat([frame, new Uint8Array(4096)]), Infinity);
        const patched = sent(applyPatch(definition, row, patch));
        const agree = (name, change, given) => {
          const [moved, twin] = [sent(row), sent(row)];
          if (!change?.(moved, given)) return same(moved, row);
          same(moved, name === "sets" ? sent(given) : patched);
          const sink = new Sink();
          const end = flush(moved, twin, sink, 0);
          same(twin, moved);
          same(end ? definition.decode(sink.take(end)) : {}, diff(definition, row, moved));
          if (end) ran[name]++;
        };
        agree("sets", set, { ...row, ...patch });
        agree("updates", update, patch);
        const read = readPatch?.(row, source, { at: 0 });
        same(read ?? patched, patched);
        if (read) ran.patches++;
      }
    }
  });
  const canCompile = !process.execArgv.includes("--disallow-code-generation-from-strings");
  expect(Math.min(...Object.values(ran)) > 50).toBe(canCompile);
});
