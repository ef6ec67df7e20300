import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { rejectionOf, scratch } from "@pilpack/testing";
import { expect, test } from "vitest";
import { packFiles } from "../index.js";
import { definitionOf } from "../testing/files.js";
import { file, packed, unpacked } from "../testing/jobs.js";
import { expectRecords, linesOf, openPipe, piped, until, versionsOf } from "../testing/logs.js";

const TRACE = "Error: boom\n    at main (app.js:1:1) {\n  code: 7\n}\n";

test("an open pipe's records reach the disk, under versions as they drift", async () => {
  const path = scratch("log.pac");
  const pipe = openPipe(path, { gzip: true, maxDelay: undefined });
  const records = [{ n: 1 }, { n: 2 }, { n: 0.5, user: { id: "a" } }];
  for (const [at, record] of records.entries()) {
    pipe.write(linesOf([record]));
    await until(() => expectRecords(path, records.slice(0, at + 1)));
  }
  await until(() => expect(existsSync(`${path}.lock`)).toBe(false));
  pipe.end();
  const bytes = readFileSync(path).length;
  expect(await pipe.done).toMatchObject({ records: 3, bytes, definition: { version: 1n } });
});

test.each([
  ["JSON Lines", '{"n":1}\n{"n":2}\n{"n":3', {}],
  ["a last line with no end", '{"n":1}\n{"n":2}', {}],
  ["a named Definition", '{"n":1}\n{"n":2}\n{"n":3', { definition: definitionOf("n U8") }],
  ["a table in another encoding", "n\n1\n2\n3", { encoding: "latin1" }],
  ["a table", "n\n1\n2\n3", {}],
  ["a table under a named Definition", "n\n1\n2\n3", { definition: definitionOf("n U8") }],
])("a signal ends a pipe at its last whole record: %s", async (_, text, options) => {
  const [path, stop] = [scratch("log.pac"), new AbortController()];
  const pipe = openPipe(path, { ...options, signal: stop.signal, maxDelay: 1e6 });
  pipe.write(text);
  stop.abort();
  expect((await pipe.done).records).toBe(2);
  await expectRecords(path, [{ n: 1 }, { n: 2 }]);
  expect(existsSync(`${path}.lock`)).toBe(false);
});

test("a signal before the first record leaves no file", async () => {
  const [path, stop] = [scratch("log.pac"), new AbortController()];
  const { done } = openPipe(path, { signal: stop.signal });
  stop.abort();
  expect(await done.catch((error) => error)).toBe(stop.signal.reason);
  expect(existsSync(path)).toBe(false);
});

test.each([
  TRACE,
  '{"n":\n',
  '{"n":"\\ud800"}\n',
  "[1]\n",
  Buffer.from('{"n":"\xe9"}\n', "latin1"),
])("a bad line stops an open pipe, after the records before it: %#", async (bad) => {
  const path = scratch("log.pac");
  const pipe = openPipe(path);
  pipe.write('{"n":1}\n\n');
  await until(() => expectRecords(path, [{ n: 1 }]));
  pipe.write(Buffer.concat(['{"m":2}\n', bad, '{"n":3}\n'].map((part) => Buffer.from(part))));
  expect(await rejectionOf(pipe.done)).toMatchObject({ line: 4 });
  await expectRecords(path, [{ n: 1 }, { m: 2 }]);
});

test("a banner is a bad line, and no table's header", async () => {
  const path = scratch("log.pac");
  const pipe = openPipe(path);
  pipe.write('[info] starting\n{"n":1}\n');
  expect(await rejectionOf(pipe.done)).toMatchObject({ line: 1 });
  expect(existsSync(path)).toBe(false);
});

test("a trace alone is not added to a log as a table, unless it is said to be one", async () => {
  const path = scratch("log.pac");
  await piped(path, '{"n":1}\n');
  expect(await rejectionOf(piped(path, "Error: boom\n  at main\n"))).toMatchObject({ line: 1 });
  await piped(path, "n\n2\n", { from: "csv" });
  await piped(path, '[\n  {"n":3}]');
  await expectRecords(path, [{ n: 1 }, { n: 2 }, { n: 3 }]);
});

test("a long first record does not wait for the pipe's end", async () => {
  const [path, record] = [scratch("log.pac"), { text: "x".repeat(2 ** 17) }];
  const pipe = openPipe(path);
  for (const part of linesOf([record]).match(/[^]{1,9999}/g)) pipe.write(part);
  await until(() => expectRecords(path, [record]));
  pipe.end();
  await pipe.done;
});

test("a signal cuts no row short in UTF-16", async () => {
  const [path, stop] = [scratch("log.pac"), new AbortController()];
  const pipe = openPipe(path, { signal: stop.signal });
  pipe.write(Buffer.from(`\ufeffn\n${"10\n".repeat(20)}1`, "utf16le"));
  stop.abort();
  expect(await pipe.done.catch((error) => error)).toBe(stop.signal.reason);
  expect(existsSync(path)).toBe(false);
});

test("rejects are added to their file byte for byte, wherever the chunks are cut", async () => {
  const bad = Buffer.from(`${TRACE}[]\n{"n":"\xe9"}\r\n{"n":1,"n":2}\n7\n`, "latin1");
  const text = Buffer.concat(
    ["up\n", '{"n":1}\r\n', bad, '{"n":2}\n{"n"'].map((part) => Buffer.from(part)),
  );
  for (const chunks of [[text], [...text].map((byte) => Uint8Array.of(byte)), [gzipSync(text)]]) {
    const [path, rejects] = [scratch("log.pac"), scratch("rejects.txt")];
    writeFileSync(rejects, "old\n");
    const { notes } = await packFiles([chunks], path, { append: true, rejects });
    await expectRecords(path, [{ n: 1 }, { n: 2 }]);
    expect(readFileSync(rejects, "latin1")).toBe(`old\nup\n${bad.toString("latin1")}{"n"\n`);
    expect(notes).toMatchObject([
      { code: "rejected", message: expect.stringContaining("10 lines") },
    ]);
  }
});

test("a named Definition's misfits are rejects too, also in a file that is not appended to", async () => {
  const rejects = scratch("rejects.txt");
  const input = file("a.jsonl", 'up\n{"n":1}\n{"n":300}\n{"m":1}\n');
  const pacs = await packed([input], { definition: definitionOf("n U8"), rejects });
  expect(await unpacked([pacs])).toBe('{"n":1}\n');
  expect(readFileSync(rejects, "utf8")).toBe('up\n{"n":300}\n{"m":1}\n');
});

test("rejects need JSON Lines, and a file of their own", async () => {
  const [path, input, rejects] = ["log", "a.jsonl", "rejects.txt"].map((name) => scratch(name));
  writeFileSync(input, '{"n":1}\n');
  for (const [source, options] of [
    [input, { rejects: input }],
    [input, { rejects: path }],
    [file("a.csv", "n\n1\n"), { rejects }],
    [await packed([input]), { rejects }],
  ])
    expect((await rejectionOf(packFiles([source], path, options))).code).toBe("option");
  expect([existsSync(path), readFileSync(input, "utf8")]).toEqual([false, '{"n":1}\n']);
});

test.each([
  '[\n{"n":1},\n{"n":2}\n]\n',
  '{\n  "n": 1\n}\n{\n  "n": 2\n}',
  "n\n1\n2",
  '\ufeff{"n":1}{"n":2}',
])("a pipe may have other text than JSON Lines: %j", async (text) => {
  const path = scratch("log.pac");
  await piped(path, text);
  await expectRecords(path, [{ n: 1 }, { n: 2 }]);
});

test("two writers take turns, and follow each other's versions and an emptied file", async () => {
  const path = scratch("log.pac");
  const pipes = [openPipe(path), openPipe(path)];
  let records = [];
  const write = async (pipe, record) => {
    records.push(record);
    pipe.write(linesOf([record]));
    await until(() => expectRecords(path, records));
  };
  for (const [at, n] of [1, 0.5, 2, "x"].entries()) await write(pipes[at % 2], { n });
  expect((await versionsOf(path)).map(({ version }) => version)).toEqual([0n, 1n, 2n]);
  await until(() => expect(existsSync(`${path}.lock`)).toBe(false));
  writeFileSync(path, "");
  records = [];
  await write(pipes[0], { text: "long".repeat(999) });
  await write(pipes[1], { n: 1 });
  for (const pipe of pipes) pipe.end();
  await Promise.all(pipes.map(({ done }) => done));
});
