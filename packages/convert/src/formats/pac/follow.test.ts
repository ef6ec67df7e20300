import { appendFileSync, copyFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { scratch } from "@pilpack/testing";
import { expect, test, vi } from "vitest";
import { compactFile, packFiles, unpackFiles } from "../../index.js";
import { file, packed } from "../../testing/jobs.js";
import { follow, linesOf, piped } from "../../testing/logs.js";

const jsonl = (...records) =>
  file("log.jsonl", records.map((each) => JSON.stringify(each)).join("\n"));
const pacOf = (...ids) => packed([jsonl(...ids.map((id) => ({ id })))], { gzip: true });

let files = 0;
const newPath = () => scratch(`followed-${files++}.pac`);

/** Long enough for the follower to have looked, though nothing depends on that. */
const pause = () => new Promise((resolve) => setTimeout(resolve, 250));

test("it prints the file and then what is appended, in any version, until it is stopped", async () => {
  const path = newPath();
  await packFiles([jsonl({ id: 1 }, { id: 2 })], path);
  const { printed, stop, done } = follow(path, { where: ["id!=2"] });
  await printed(1);
  await packFiles([jsonl({ id: "x", more: true })], path, { append: true });
  await printed(1, "x");
  stop.abort();
  expect((await done).name).toBe("AbortError");
});

test("it waits for the file, and for the rest of a half-written PAC", async () => {
  const path = newPath();
  const { printed, notes } = follow(path);
  await vi.waitFor(() => expect(notes).toEqual([expect.stringContaining("waiting")]));
  const pac = await pacOf(1, 2);
  for (const [start, end] of [[0, 0], [0, 5], [5, 60], [60]]) {
    await pause();
    appendFileSync(path, pac.subarray(start, end));
  }
  await printed(1, 2);
});

test.each([
  ["half a PAC", (pac) => pac.subarray(0, 70)],
  ["zeros", (pac) => Buffer.alloc(pac.length)],
  ["half a PAC and zeros", (pac) => Buffer.concat([pac.subarray(0, 70), Buffer.alloc(pac.length)])],
])("it goes on once a tail of %s is repaired", async (_, tear) => {
  const path = newPath();
  writeFileSync(path, Buffer.concat([await pacOf(1), tear(await pacOf(9))]));
  const { printed } = follow(path);
  await printed(1);
  await pause();
  await packFiles([jsonl({ id: 2 })], path, { append: true });
  await printed(1, 2);
});

test("it finishes a file that is replaced, and starts on the new one", async () => {
  const path = newPath();
  const [second, third, fourth] = [await pacOf(2), await pacOf(3), await pacOf(4, 5, 6)];
  writeFileSync(path, await pacOf(1));
  const { printed, notes } = follow(path);
  await printed(1);
  appendFileSync(path, second);
  renameSync(path, `${path}.1`);
  writeFileSync(path, third);
  await printed(1, 2, 3);
  truncateSync(path);
  appendFileSync(path, fourth);
  await printed(1, 2, 3, 4, 5, 6);
  expect(notes).toEqual([
    expect.stringContaining("replaced"),
    expect.stringContaining("rewritten"),
  ]);
});

test.each([
  [{}, [1, 2, 3]],
  [{ last: 1 }, [3]],
  [{ last: 0 }, []],
  [{ where: ["id!=3"] }, [1, 2]],
])("after compacting it gives no record twice, with %j", async (options, ids) => {
  const path = newPath();
  for (const record of [{ id: 1 }, { b: "x", id: 2 }, { a: { z: 0.5 }, b: 7, id: 3 }])
    await piped(path, linesOf([record]));
  const { printed, notes } = follow(path, options);
  await printed(...ids);
  await pause();
  // One record reaches the follower only within the compacted PAC.
  const draft = newPath();
  copyFileSync(path, draft);
  await piped(draft, linesOf([{ id: 4 }]));
  await compactFile(draft);
  renameSync(draft, path);
  await printed(...ids, 4);
  await compactFile(path);
  await piped(path, linesOf([{ id: 5 }]));
  await printed(...ids, 4, 5);
  expect(notes).toEqual([]);
});

test("a file with other records is read from its start, and so is any after a rotation", async () => {
  const path = newPath();
  await packFiles([jsonl({ id: 1 })], path);
  const { printed } = follow(path);
  await printed(1);
  await packFiles([jsonl({ id: 2 }, { id: 3 })], path);
  await printed(1, 2, 3);
  renameSync(path, `${path}.1`);
  copyFileSync(`${path}.1`, path);
  await printed(1, 2, 3, 2, 3);
});

test("it starts with the last records, or ends at a limit", async () => {
  const path = newPath();
  writeFileSync(path, Buffer.concat([await pacOf(1, 2), await pacOf(3, 4)]));
  const [last, limited] = [follow(path, { last: 1 }), follow(path, { limit: 5 })];
  await last.printed(4);
  appendFileSync(path, await pacOf(5, 6));
  await last.printed(4, 5, 6);
  expect((await limited.done).records).toBe(5);
});

test("damage stops it, unless that is to be skipped", async () => {
  const path = newPath();
  const damaged = await pacOf(2);
  damaged[80] ^= 1;
  writeFileSync(path, Buffer.concat([await pacOf(1), damaged, await pacOf(3)]));
  expect((await follow(path).done).message).toContain("PAC 1");
  const { printed, notes } = follow(path, { skipDamaged: true });
  await printed(1, 3);
  expect(notes).toEqual([expect.stringContaining("skipped")]);
});

test.each([
  [[new Uint8Array()], () => undefined, {}, "by its path"],
  [["a.pac"], "out.jsonl", {}, "has no end"],
  [["a.pac"], () => undefined, { to: "parquet" }, "has no end"],
  [["a.pac"], () => undefined, { count: true }, "needs an end"],
])("what cannot be followed is refused: %#", async (files, destination, options, message) => {
  await expect(unpackFiles(files, destination, { ...options, follow: true })).rejects.toThrow(
    message,
  );
});
