import { existsSync, writeFileSync } from "node:fs";
import { rejectionOf, scratch } from "@pilpack/testing";
import { expect, test } from "vitest";
import { openLog } from "../index.js";
import { expectRecords, until } from "../testing/logs.js";

test("an object is taken as it is at the time, and written with no further call", async () => {
  const path = scratch("log.pac");
  const log = openLog(path, { gzip: true });
  const error = Object.assign(new RangeError("far", { cause: "here" }), { code: 7 });
  const record = { at: new Date(0), id: 2n ** 63n + 1n, ratio: NaN, gone: undefined, error };
  log.write({ ...record, bytes: Buffer.from("hi"), url: new URL("file:///a") });
  error.code = 8;
  const { name, message, stack, cause } = error;
  const written = { at: "1970-01-01T00:00:00.000Z", id: record.id, ratio: "NaN", bytes: "aGk=" };
  await until(() =>
    expectRecords(path, [
      { ...written, url: "file:///a", error: { name, message, stack, cause, code: 7 } },
    ]),
  );
  await log.close();
});

test("a record that cannot be kept is refused at once, and the log goes on", async () => {
  const path = scratch("log.pac");
  const log = openLog(path);
  const loop = {};
  loop.loop = loop;
  for (const bad of [
    [],
    "text",
    null,
    loop,
    { a: new Map() },
    { a: "\ud800" },
    { a: new Date(NaN) },
  ])
    expect(() => log.write(bad)).toThrow(expect.objectContaining({ code: expect.any(String) }));
  log.write({ n: 1 });
  await log.close();
  await expectRecords(path, [{ n: 1 }]);
});

test("a signal closes the log, and no handler is added to the process", async () => {
  const handlers = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const [path, stop, before] = [scratch("log.pac"), new AbortController(), handlers()];
  const log = openLog(path, { signal: stop.signal, maxDelay: 1e6 });
  log.write({ n: 1 });
  expect(handlers()).toEqual(before);
  stop.abort();
  expect(() => log.write({ n: 2 })).toThrow("closed");
  await until(() => expectRecords(path, [{ n: 1 }]));
  await log.close();
  expect(existsSync(`${path}.lock`)).toBe(false);
});

test("a fault of the file is thrown by every later call", async () => {
  const path = scratch("log.pac");
  writeFileSync(path, "id,name\n1,a\n");
  const log = openLog(path);
  const error = await rejectionOf(log.flush());
  expect(error).toMatchObject({ file: path, message: expect.stringContaining("damaged") });
  expect(() => log.write({ n: 1 })).toThrow(error);
  expect(await rejectionOf(log.close())).toBe(error);
});
