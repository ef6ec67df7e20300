import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { rejectionOf, scratch } from "@pilpack/testing";
import { onWindows, setPlatform } from "@pilpack/testing/windows";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { compactFile, openLog, packFiles } from "../index.js";
import { file } from "../testing/jobs.js";
import { expectRecords, follow, linesOf, piped, until } from "../testing/logs.js";

vi.mock("node:fs/promises", async (original) =>
  (await import("@pilpack/testing/windows")).windowsFiles(await original()),
);
beforeEach(onWindows);

const records = [{ n: 1 }, { n: 2 }];
const input = () => [file("in.jsonl", linesOf(records))];

async function held(path) {
  const reader = await open(path);
  onTestFinished(() => reader.close());
  return reader;
}

async function log() {
  const path = scratch("log.pac");
  await piped(path, linesOf(records), { maxRecords: 1 });
  return path;
}

test("a file is replaced once its reader has let go", async () => {
  const path = scratch("out.pac");
  writeFileSync(path, "old");
  const reader = await held(path);
  const packing = packFiles(input(), path);
  await until(() => expect(readdirSync(dirname(path))).toHaveLength(2));
  setTimeout(() => reader.close(), 300);
  await packing;
  await expectRecords(path, records);
});

test("a file that stays open is left as it was, and the refusal says why", async () => {
  const path = await log();
  const before = readFileSync(path);
  await held(path);
  expect((await rejectionOf(compactFile(path))).message).toMatch(/log\.pac.*has it open/);
  expect([readFileSync(path), readdirSync(dirname(path))]).toEqual([before, ["log.pac"]]);
});

test("on other systems a refused rename is final", async () => {
  setPlatform("linux");
  const path = await log();
  await held(path);
  await expect(packFiles(input(), path)).rejects.toMatchObject({ code: "EPERM" });
});

test("a log is compacted beside a writer, which goes on", async () => {
  const path = await log();
  const writer = openLog(path);
  writer.write({ n: 3 });
  await writer.flush();
  expect((await compactFile(path)).records).toBe(3);
  writer.write({ n: 4 });
  await writer.close();
  await expectRecords(path, [...records, { n: 3 }, { n: 4 }]);
});

test("a file is compacted beside a follower, which also finishes one that is moved aside", async () => {
  const path = scratch("log.pac");
  const add = (to, id) => piped(to, linesOf([{ id }]));
  await add(path, 1);
  const { printed } = follow(path);
  await printed(1);
  await compactFile(path);
  await add(path, 2);
  await printed(1, 2);
  renameSync(path, `${path}.1`);
  await add(`${path}.1`, 3);
  await add(path, 4);
  await printed(1, 2, 3, 4);
});

test("an input is refused as the output", async () => {
  const path = await log();
  await expect(packFiles([path], path)).rejects.toThrow("which is being read");
  await expectRecords(path, records);
});

test("NUL takes output and rejects, is no log, and never becomes a file", async () => {
  const [folder, before] = [scratch(), process.cwd()];
  process.chdir(folder);
  try {
    expect((await packFiles(input(), "NUL", { rejects: "nul" })).records).toBe(2);
    await expect(packFiles(input(), "NUL", { append: true })).rejects.toThrow(
      "only a file of PACs",
    );
  } finally {
    process.chdir(before);
  }
  expect(readdirSync(folder)).toEqual([]);
});
