import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, definitionOf, sandbox } from "../testing/sandbox.js";
import { Destination } from "./destination.js";

const FILES = { def: definitionOf("n U8"), good: '{"n":1}\n', bad: '{"n":1}\n{"n":256}\n' };

test("a failed run leaves the old file as it was, and nothing else", async () => {
  const box = sandbox({ ...FILES, out: "old" });
  await expect(box.run("pack @def @bad -o @out")).rejects.toThrow('line 2, field "n"');
  await expect(box.run("pack @def @bad -o @new")).rejects.toThrow();
  expect(box.text("out")).toBe("old");
  expect(readdirSync(box.folder).sort()).toEqual(["bad", "def", "good", "out"]);
});

test("an interrupted run leaves nothing", async () => {
  const box = sandbox(FILES);
  const child = spawn(process.execPath, [BIN, "pack", "def", "-o", "out"], { cwd: box.folder });
  await vi.waitFor(() => expect(readdirSync(box.folder)).toHaveLength(4), { timeout: 20_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(box.folder)).toHaveLength(3);
});

test("the output is never the input or the Definition, under any name", async () => {
  const box = sandbox(FILES);
  symlinkSync("good", box.path("soft"));
  linkSync(box.path("good"), box.path("hard"));
  for (const name of ["good", "soft", "hard", "def"]) {
    await expect(box.run(`encode @def @good -o @${name}`)).rejects.toThrow("would overwrite");
  }
  expect(box.text("good")).toBe(FILES.good);
});

test("a replaced file keeps its permissions, and a link to it stays a link", async () => {
  const box = sandbox({ ...FILES, out: "old" });
  chmodSync(box.path("out"), 0o600);
  symlinkSync("out", box.path("link"));
  await box.run("encode @def @good -o @link");
  expect([...box.bytes("out")]).toEqual([0x80, 1]);
  expect(statSync(box.path("out")).mode & 0o777).toBe(0o600);
  expect(lstatSync(box.path("link")).isSymbolicLink()).toBe(true);
});

test.runIf(process.getuid?.() === 0)("a replaced file keeps its owner and group", async () => {
  const box = sandbox({ ...FILES, out: "old" });
  chownSync(box.path("out"), 1234, 5678);
  await box.run("pack @def @good -o @out");
  expect(statSync(box.path("out"))).toMatchObject({ uid: 1234, gid: 5678 });
});

test("a link to a file that is not there yet stays a link, and the file is made", async () => {
  const box = sandbox(FILES);
  symlinkSync("later", box.path("inner"));
  symlinkSync("inner", box.path("link"));
  await box.run("encode @def @good -o @link");
  expect([...box.bytes("later")]).toEqual([0x80, 1]);
  expect(lstatSync(box.path("link")).isSymbolicLink()).toBe(true);
});

test.each([
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
  ["/dev/fd/3", 3],
])("-o %s appends where the shell appends", (path, fd) => {
  const box = sandbox({ ...FILES, log: "old" });
  const stdio = Array(4)
    .fill("ignore")
    .with(fd, openSync(box.path("log"), "a"));
  spawnSync(process.execPath, [BIN, "encode", "def", "good", "-o", path], {
    cwd: box.folder,
    stdio,
  });
  closeSync(stdio[fd]);
  expect(box.bytes("log").toString("latin1")).toBe("old\x80\x01");
});

test("a terminal gets no binary, and no control characters in text", async () => {
  const { isTTY } = process.stdout;
  process.stdout.isTTY = true;
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => {
    process.stdout.isTTY = isTTY;
    write.mockRestore();
  });
  expect(() => new Destination(undefined, "binary", [])).toThrow("binary");
  await new Destination(undefined, "text", []).write(["\x1b[2J\n"]);
  expect(write).toHaveBeenCalledWith("\\u001b[2J\n");
});
