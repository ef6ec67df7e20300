// Writes a folder of PACs in two versions, has Spark total it, and compares that with our own totals.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { compressStream, readPacs } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { packStream } from "@pilpack/pac";

const MONTHS = 4;
const ORDERS_A_MONTH = 100_000;
/** Few enough to split each file. */
const TASK_BYTES = "300000";
/** The dictionary lacks the last, which is therefore stored as a literal. */
const SHOPS = ["north", "south", "harbour", "pop-up"];

const versionOf = (version, centsType) =>
  define({
    pil: 0,
    definition: "orders",
    version,
    fields: [
      { name: "shop", type: "STRING", values: SHOPS.slice(0, -1) },
      { name: "cents", type: centsType },
      { name: "at", type: "TIMESTAMP_MS" },
      { name: "note", type: "STRING" },
    ],
  });

async function writeMonth(folder, month) {
  const isOld = month < MONTHS / 2;
  const orders = Array.from({ length: ORDERS_A_MONTH }, (_, n) => ({
    shop: SHOPS[(n + (n >> 3)) % SHOPS.length],
    cents: n % 50 === 0 ? null : (n * 7919) % (isOld ? 60_000 : 900_000),
    at: Date.UTC(2026, month) + n * 20_000,
    note: `order ${n}`,
  }));
  const pacs = packStream(isOld ? versionOf(1, "U16") : versionOf(2, "U32"), orders, {
    maxRecords: 10_000,
  });
  await pipeline(compressStream(pacs), createWriteStream(join(folder, `2026-0${month + 1}.pac`)));
}

async function ourTotals(folder) {
  const totals = {};
  for (const name of readdirSync(folder)) {
    for await (const pac of readPacs(createReadStream(join(folder, name)))) {
      for (const { shop, cents, at } of [...pac.records()].flat()) {
        const [orders, sum, latest] = totals[shop] ?? [0, 0, 0];
        totals[shop] = [orders + 1, sum + (cents ?? 0), Math.max(latest, Number(at))];
      }
    }
  }
  return totals;
}

const folder = mkdtempSync(join(tmpdir(), "orders-"));
try {
  for (let month = 0; month < MONTHS; month++) await writeMonth(folder, month);
  const query = join(import.meta.dirname, "query.py");
  const output = execFileSync("spark-submit", ["--master", "local[2]", query, folder, TASK_BYTES], {
    env: { SPARK_LOCAL_IP: "127.0.0.1", ...process.env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { tasks, totals } = JSON.parse(/^\{.*/m.exec(output)[0]);
  assert.deepEqual(totals, await ourTotals(folder));
  assert.ok(tasks > MONTHS, "No file was split");
  console.log(totals, `\nSpark's totals, from ${tasks} tasks, equal ours.`);
} finally {
  rmSync(folder, { recursive: true });
}
