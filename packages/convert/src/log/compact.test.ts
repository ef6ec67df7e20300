import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readPacs } from "@pilpack/compression";
import { Appender, appendPacs, listPacs } from "@pilpack/compression/node";
import { pack, readHeader } from "@pilpack/pac";
import { all, rejectionOf, scratch } from "@pilpack/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { compactFile, openLog } from "../index.js";
import { definitionOf } from "../testing/files.js";
import { file, packed } from "../testing/jobs.js";
import { expectRecords, linesOf, piped, versionsOf } from "../testing/logs.js";

const events = Array.from({ length: 300 }, (_, n) => ({
  level: ["information", "warning"][n % 2],
  user: n === 0 ? null : { id: n, plan: ["free", "premium"][n % 2] },
  ...(n > 9 && { ms: n / 4 }),
}));

async function quietLog(options) {
  const path = scratch("log.pac");
  for (const part of [events.slice(0, 1), events.slice(1, 5), events.slice(5)])
    await piped(path, linesOf(part), { maxRecords: 1, ...options });
  return path;
}

/** Has something happen once the rewriting has begun, before it takes the lock again. */
function meanwhile(happen) {
  const { take } = Appender.prototype;
  const spy = vi.spyOn(Appender.prototype, "take");
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementationOnce(take).mockImplementationOnce(async function (options) {
    await happen();
    return take.call(this, options);
  });
}

test("a quiet log becomes one PAC, with the fields that packing afresh gives", async () => {
  const path = await quietLog({ name: "events" });
  appendFileSync(path, readFileSync(path).subarray(0, 30));
  const { records, bytes, notes } = await compactFile(path);
  const afresh = scratch("afresh.pac");
  writeFileSync(afresh, await packed([file("events.jsonl", linesOf(events))], { gzip: true }));
  const [[own], [other]] = [await versionsOf(path), await versionsOf(afresh)];
  expect([own.name, own.version, own.fields]).toEqual(["events", 2n, other.fields]);
  expect(bytes).toBeLessThan(readFileSync(afresh).length * 1.05);
  expect([records, notes[0].code]).toEqual([300, "torn-tail"]);
  expect(await all(listPacs(path))).toHaveLength(1);
  await expectRecords(path, events);
});

test("a writer goes on beside it, and loses nothing", async () => {
  const path = await quietLog();
  const log = openLog(path);
  await log.flush();
  const [during, after] = [{ level: 7, added: true }, { ms: "slow" }];
  meanwhile(() => (log.write(during), log.flush()));
  expect((await compactFile(path)).records).toBe(301);
  log.write(after);
  await log.close();
  await expectRecords(path, [...events, during, after]);
  expect(readdirSync(dirname(path))).toEqual(["log.pac"]);
});

test("a named Definition is kept unless one is to be inferred, and source names always are", async () => {
  const [path, definition] = [scratch("log.pac"), definitionOf("n U8", "raw BYTES")];
  const record = { n: 1, raw: "aGk=" };
  const append = (source) => piped(path, linesOf([record]), { definition, source });
  for (const source of ["a", "a", "b"]) await append(source);
  const sources = async () =>
    (await all(readPacs([readFileSync(path)]))).map(({ pac }) => readHeader(pac).source).join("");
  meanwhile(() => append("c"));
  await compactFile(path);
  expect([(await versionsOf(path))[0].bytes, await sources()]).toEqual([definition.bytes, "abc"]);
  await compactFile(path, { infer: true });
  expect([(await versionsOf(path))[0].fields[0].type, await sources()]).toEqual(["I32", "abc"]);
  await expectRecords(path, Array(4).fill(record));
});

test("it refuses, and changes nothing, where something would be lost", async () => {
  const damaged = await quietLog();
  const bytes = readFileSync(damaged);
  writeFileSync(damaged, bytes.with(bytes.length >> 1, ~bytes[bytes.length >> 1]));
  const extended = scratch("log.pac");
  const extensions = [{ type: 7, bytes: Uint8Array.of(1) }];
  await appendPacs(extended, [
    pack(definitionOf("n U8"), [{ n: 1 }], { carryDefinition: true, extensions }),
  ]);
  for (const path of [damaged, extended]) {
    const before = readFileSync(path);
    expect(await rejectionOf(compactFile(path))).toMatchObject({ code: "file", file: path });
    expect([readFileSync(path), readdirSync(dirname(path))]).toEqual([before, ["log.pac"]]);
  }
  const missing = scratch("none.pac");
  await expect(compactFile(missing)).rejects.toThrow("ENOENT");
  expect(existsSync(missing)).toBe(false);
});

test("of two at once, the later refuses", async () => {
  const path = await quietLog();
  meanwhile(async () => (await compactFile(path), piped(path, '{"n":1}\n')));
  expect((await rejectionOf(compactFile(path))).message).toContain("replaced");
  await expectRecords(path, [...events, { n: 1 }]);
});
