import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, definitionOf, parseLines, sandbox } from "../testing/sandbox.js";

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** `pil pack --append` on a pipe that stays open. */
function writer({ folder }, ...words) {
  const args = [BIN, "pack", "--append", "-o", "log.pac", ...words];
  const child = spawn(process.execPath, args, { cwd: folder });
  onTestFinished(() => child.kill("SIGKILL"));
  const write = (text) => new Promise((resolve) => child.stdin.write(text, resolve));
  return { child, write, exit: once(child, "exit") };
}

test.each([
  ["SIGTERM", "--gzip"],
  ["SIGINT", "-"],
  ["SIGHUP", "def.json"],
])("on %s it writes what it has read, and frees the lock: %s", async (signal, word) => {
  const box = sandbox({ "def.json": definitionOf("n U8") });
  const { child, write, exit } = writer(box, word, "--max-delay", "999999", "--rejects", "bad.txt");
  await write('{"n":1}\nboom\n');
  await until(() => expect(box.text("bad.txt")).toBe("boom\n"));
  await write('{"n":2}\n{"n":');
  child.kill(signal);
  expect(await exit).toEqual([null, signal]);
  expect(parseLines(box.spawn("unpack log.pac").stdout)).toEqual([{ n: 1 }, { n: 2 }]);
  expect(readdirSync(box.folder).sort()).toEqual(["bad.txt", "def.json", "log.pac"]);
});

test("a log is compacted beside its writer, which a bad line then stops", async () => {
  const box = sandbox();
  const { write, exit } = writer(box, "--max-delay", "0");
  await write('{"n":1}\n');
  await until(() => expect(box.bytes("log.pac").length).toBeGreaterThan(0));
  expect(await box.run("compact @log.pac")).toContain("1 record;");
  await write('{"m":2}\nboom\n');
  expect(await exit).toEqual([1, null]);
  expect(parseLines(box.spawn("unpack log.pac").stdout)).toEqual([{ n: 1 }, { m: 2 }]);
  expect(existsSync(box.path("log.pac.lock"))).toBe(false);
});
