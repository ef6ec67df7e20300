import { appendFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { scratch } from "@pilpack/testing";
import { afterEach, expect, test, vi } from "vitest";
import { packFiles, unpackFiles } from "../../index.js";
import { file, packed } from "../../testing/jobs.js";

const jsonl = (...records) =>
  file("log.jsonl", records.map((each) => JSON.stringify(each)).join("\n"));
const pacOf = (...ids) => packed([jsonl(...ids.map((id) => ({ id })))], { gzip: true });

const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

let files = 0;
const newPath = () => scratch(`followed-${files++}.pac`);

function follow(path, options) {
  const stop = new AbortController();
  const notes = [];
  let text = "";
  const given = {
    ...options,
    follow: true,
    signal: stop.signal,
    onNote: ({ message }) => notes.push(message),
  };
  const done = unpackFiles([path], (chunk) => (text += Buffer.from(chunk)), given).catch(
    (error) => error,
  );
  stops.push(() => (stop.abort(), done));
  const idsNow = () =>
    text
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).id);
  const printed = (...ids) => vi.waitFor(() => expect(idsNow()).toEqual(ids), { timeout: 20_000 });
  return { printed, notes, done, stop };
}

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
