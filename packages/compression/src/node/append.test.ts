import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { all, rejectionOf, scratch } from "@pilpack/testing";
import { expect, test } from "vitest";
import { compress } from "../index.js";
import { checkedPac, flipped, notes, pacOf, recordsOf } from "../testing/examples.js";
import { appendPacs, listPacs } from "./index.js";

const [small, zipped] = [
  checkedPac(notes, recordsOf(2)),
  compress(checkedPac(notes, recordsOf(30))),
];

function fileOf(...parts) {
  const path = scratch("log.pac");
  writeFileSync(path, Buffer.concat(parts));
  return path;
}

test("a file is made, added to and listed", async () => {
  const path = scratch("log.pac");
  await appendPacs(path, [small]);
  const lengths = [];
  const result = await appendPacs(path, [zipped], { onSynced: (length) => lengths.push(length) });
  expect([result, lengths]).toEqual([{ length: small.length + zipped.length }, [result.length]]);
  expect(await all(listPacs(path))).toMatchObject([
    { count: 2 },
    { count: 30, offset: small.length, compressed: true },
  ]);
  expect(existsSync(`${path}.lock`)).toBe(false);
});

test.each([[small], [zipped]])("a tail torn anywhere is taken off: %#", async (last) => {
  const tails = [new Uint8Array(99), Buffer.from(last).fill(0, 60)];
  for (let length = 1; length < last.length; length += length < 20 ? 1 : 13)
    tails.push(last.subarray(0, length));
  for (const tail of tails) {
    const path = fileOf(pacOf(1), tail);
    const { tornTail } = await appendPacs(path, [small]);
    expect(tornTail).toEqual({ offset: pacOf(1).length, length: tail.length });
    expect(readFileSync(path).equals(Buffer.concat([pacOf(1), small]))).toBe(true);
  }
});

test.each([
  ["text", [Buffer.from("id,name\n1,a\n")]],
  [
    "a sound PAC inside a torn one's length",
    [checkedPac(notes, recordsOf(99)).subarray(0, 200), small],
  ],
  ["a sound PAC that fills a torn one", [small.subarray(0, -4), small]],
  [
    "a sound PAC that all but fills a torn bare one",
    [pacOf(99).subarray(0, 3 - small.length), small],
  ],
  ["a damaged length before a sound PAC", [flipped(zipped, 20), small]],
  ["a damaged length in its last PAC", [small, flipped(zipped, 20)]],
  ["a damaged record in its last PAC", [small, small.with(-1, 0)]],
])("a file with %s is refused and left alone", async (_, parts) => {
  const path = fileOf(...parts);
  expect((await rejectionOf(appendPacs(path, [small]))).code).toBe("file-damaged");
  expect(readFileSync(path)).toEqual(Buffer.concat(parts));
});

test("appenders take turns, and add no handler to the process", async () => {
  const handlers = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = handlers();
  const path = fileOf();
  async function* slowly(count) {
    for (let i = 0; i < 3; i++) yield await sleep(5, pacOf(count));
    expect(handlers()).toEqual(before);
  }
  await Promise.all([1, 2, 3].map((count) => appendPacs(path, slowly(count))));
  expect((await all(listPacs(path))).map(({ count }) => count).join("")).toMatch(
    /^(111|222|333){3}$/,
  );
});

test("an appender waits for a live process, and follows a killed one at once", async () => {
  const path = fileOf();
  const program = `import { appendPacs } from "@pilpack/compression/node";
    async function* pacs() { yield Uint8Array.of(${small}); console.log("synced"); await new Promise((r) => setTimeout(r, 1e5)); }
    await appendPacs(process.argv[1], pacs());`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, path]);
  try {
    await once(child.stdout, "data");
    expect((await rejectionOf(appendPacs(path, [zipped], { maxWait: 50 }))).code).toBe("file-busy");
  } finally {
    child.kill("SIGKILL");
  }
  await once(child, "exit");
  await appendPacs(path, [zipped], { maxWait: 0 });
  expect(readFileSync(path)).toEqual(Buffer.concat([small, zipped]));
});
