import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { scratch } from "@pilpack/testing";
import { onWindows } from "@pilpack/testing/windows";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { pacOf } from "../testing/examples.js";
import { Appender, appendPacs } from "./index.js";

vi.mock("node:fs/promises", async (original) =>
  (await import("@pilpack/testing/windows")).windowsFiles(await original()),
);
beforeEach(onWindows);

const [first, second] = [Buffer.from(pacOf(1)), Buffer.from(pacOf(2))];

function fileOf(...parts) {
  const path = scratch("log.pac");
  writeFileSync(path, Buffer.concat(parts));
  return path;
}

/** Has the next write stop half way, and `happen` before it fails. */
async function fillDisk(path, happen) {
  const file = await open(path);
  await file.close();
  const prototype = Object.getPrototypeOf(file);
  const spy = vi.spyOn(prototype, "write").mockImplementationOnce(async function (bytes) {
    await this.write(bytes.subarray(0, 9));
    happen?.();
    throw new Error("ENOSPC");
  });
  onTestFinished(() => spy.mockRestore());
}

test("a torn tail is taken off", async () => {
  const path = fileOf(first, second.subarray(0, 9));
  expect((await appendPacs(path, [second])).tornTail).toEqual({ offset: first.length, length: 9 });
  expect(readFileSync(path)).toEqual(Buffer.concat([first, second]));
});

test("a failed write is taken back", async () => {
  const path = fileOf(first);
  await fillDisk(path);
  await expect(appendPacs(path, [second])).rejects.toThrow("ENOSPC");
  expect(readFileSync(path)).toEqual(first);
});

test("another file that has taken the name is not cut", async () => {
  const path = fileOf(first);
  await fillDisk(path, () => renameSync(fileOf(second, second), path));
  await expect(appendPacs(path, [second])).rejects.toThrow("ENOSPC");
  expect(readFileSync(path)).toEqual(Buffer.concat([second, second]));
});

test("a resting appender keeps its place, and lets the file be replaced", async () => {
  const path = fileOf(first);
  const appender = new Appender(path);
  onTestFinished(() => appender.close());
  const turn = async () => {
    const { added, isNewFile } = await appender.take();
    await appender.rest();
    appender.release();
    return [added.size, isNewFile];
  };
  expect(await turn()).toEqual([first.length, true]);
  await appendPacs(path, [second]);
  expect(await turn()).toEqual([second.length, false]);
  await rename(fileOf(first, second), path);
  expect(await turn()).toEqual([first.length + second.length, true]);
});
