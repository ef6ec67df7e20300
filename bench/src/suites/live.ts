import assert from "node:assert/strict";
import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import { define } from "@pilpack/core";
import { liveTable, mirror } from "@pilpack/core/live";
import { reader } from "@pilpack/core/read";
import { inNewProcess } from "../measure/process.js";
import { median } from "../measure/time.js";
import { count, duration, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const ENTITIES = 5000;

const DOCUMENT = {
  pil: 0,
  definition: "entities",
  version: 0,
  nested: true,
  fields: [
    { name: "id", type: "U32" },
    { name: "name", type: "STRING" },
    { name: "health", type: "U16" },
    { name: "at.x", type: "F32" },
    { name: "at.y", type: "F32" },
    { name: "items[].name", type: "ARRAY<STRING>" },
    { name: "items[].count", type: "ARRAY<U16>" },
  ],
} as const;

interface Entity {
  id: number;
  name: string;
  health: number;
  at: { x: number; y: number };
  items: { name: string; count: number }[];
}

/** Both ends of one library. */
interface Pair {
  move: (id: number, x: number, y: number) => void;
  restock: (id: number, count: number) => void;
  flush: () => Uint8Array;
  receive: (message: Uint8Array) => void;
  received: (id: number) => unknown;
}

const entities = (): Entity[] =>
  Array.from({ length: ENTITIES }, (_, id) => ({
    id,
    name: `entity ${id}`,
    health: 100,
    at: { x: id + 0.5, y: 0.5 },
    items: ["rope", "torch", "bread", "arrow"].map((name) => ({ name, count: 1 })),
  }));

/** The client is the small one: a reader with no parts. */
function pilpack(call: "update" | "set"): Pair {
  const world = entities();
  const table = liveTable(define(DOCUMENT), { key: "id" });
  const copy = mirror(reader(DOCUMENT));
  for (const entity of world) table.set(entity);
  table.flush();
  copy.apply(table.snapshot());
  return {
    move(id, x, y) {
      if (call === "update") {
        table.update(id, { at: { x, y } });
        return;
      }
      const entity = world[id]!;
      entity.at.x = x;
      entity.at.y = y;
      table.set(entity);
    },
    restock(id, count) {
      const entity = world[id]!;
      entity.items[2]!.count = count;
      if (call === "update") table.update(id, { items: entity.items });
      else table.set(entity);
    },
    flush: () => table.flush(),
    receive: copy.apply,
    received: (id) => copy.rows.get(id),
  };
}

/** The server finds its entities in an array, and the client has no callbacks: both spare it work. */
function colyseus(): Pair {
  const At = schema({ x: t.float32(), y: t.float32() }, "At");
  const Item = schema({ name: t.string(), count: t.uint16() }, "Item");
  const Row = schema(
    { id: t.uint32(), name: t.string(), health: t.uint16(), at: At, items: t.array(Item) },
    "Row",
  );
  const State = schema({ rows: t.map(Row) }, "State");
  Encoder.BUFFER_SIZE = 4 << 20;
  const [state, copy] = [new State(), new State()];
  const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
  const world = entities().map(({ at, items, ...rest }) => {
    const row = new Row({ ...rest, at: new At(at) });
    row.items.push(...items.map((item) => new Item(item)));
    state.rows.set(String(rest.id), row);
    return row;
  });
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  return {
    move(id, x, y) {
      const { at } = world[id]!;
      at.x = x;
      at.y = y;
    },
    restock(id, count) {
      world[id]!.items[2]!.count = count;
    },
    flush() {
      const message = encoder.encode();
      encoder.discardChanges();
      return message;
    },
    receive: (message) => decoder.decode(message),
    received: (id) => copy.rows.get(String(id))!.toJSON(),
  };
}

const PAIRS = { colyseus, update: () => pilpack("update"), set: () => pilpack("set") };

const WORK = {
  "A fifth move": { every: 5, change: "move" },
  "All move": { every: 1, change: "move" },
  "One list item, in a fifth": { every: 5, change: "restock" },
} as const;

interface Cost {
  server: number;
  client: number;
  bytes: number;
}

interface Trial {
  pair: keyof typeof PAIRS;
  work: keyof typeof WORK;
  ticks: number;
}

/** What a tick costs each end, and the wire, beside @colyseus/schema. */
export async function run({ quick, runs }: Options): Promise<Findings> {
  const rows: string[][] = [];
  for (const work of Object.keys(WORK) as Trial["work"][]) {
    const costs: Record<Trial["pair"], Cost[]> = { colyseus: [], update: [], set: [] };
    for (let i = 0; i < runs; i++) {
      for (const pair of Object.keys(PAIRS) as Trial["pair"][]) {
        const trial = { pair, work, ticks: quick ? 200 : 600 };
        costs[pair].push((await inNewProcess(import.meta.url, timeTicks, trial)).result);
      }
    }
    const of = (pair: Trial["pair"], part: keyof Cost): number =>
      median(costs[pair].map((cost) => cost[part]));
    const beside = (pair: Trial["pair"], part: keyof Cost): string =>
      `${duration(of(pair, part))}, ${times(of("colyseus", part) / of(pair, part))}`;
    const bytes = (["update", "colyseus"] as const).map((pair) => count(of(pair, "bytes")));
    const ends = [beside("update", "server"), beside("set", "server"), beside("update", "client")];
    rows.push([work, ...ends, ...bytes]);
  }
  const header = ["Tick", "Server, `update`", "Server, `set`", "Client", "Bytes", "Colyseus bytes"];
  return { tables: [{ header, rows }] };
}

/** The mean CPU time of a tick, garbage collection included, after as many ticks to warm up. */
export function timeTicks({ pair, work, ticks }: Trial): Cost {
  const { move, restock, flush, receive, received } = PAIRS[pair]();
  const { every, change } = WORK[work];
  const apply = (id: number, tick: number): void =>
    change === "move" ? move(id, id + tick * 0.37, tick * 1.13) : restock(id, tick + 2);
  let tick = 0;
  let cost: Cost | undefined;
  for (let round = 0; round < 2; round++) {
    const messages: Uint8Array[] = [];
    const server = cpuTime(() => {
      for (const end = tick + ticks; tick < end; tick++) {
        for (let id = tick % every; id < ENTITIES; id += every) apply(id, tick);
        messages.push(new Uint8Array(flush()));
      }
    });
    const client = cpuTime(() => messages.forEach((message) => receive(message)));
    cost = { server: server / ticks, client: client / ticks, bytes: messages.at(-1)!.length };
  }
  for (const entity of entities()) {
    const last = tick - every + (entity.id % every);
    const [x, y] = [Math.fround(entity.id + last * 0.37), Math.fround(last * 1.13)];
    if (change === "move") entity.at = { x, y };
    else entity.items[2]!.count = last + 2;
    assert.deepEqual(received(entity.id), entity);
  }
  return cost!;
}

function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return 1000 * (user + system);
}
