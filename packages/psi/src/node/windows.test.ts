import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { scratch } from "@pilpack/testing";
import { onWindows, setPlatform } from "@pilpack/testing/windows";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { mergePacks } from "../merge/index.js";
import { line, onDisk, packFiles, refusalOf } from "../testing/packs.js";
import { appendToFile } from "./durable.js";
import { receiveFolder } from "./new-folder.js";
import { openPath } from "./index.js";

vi.mock("node:fs/promises", async (original) =>
  (await import("@pilpack/testing/windows")).windowsFiles(await original()),
);
beforeEach(onWindows);

const PICTURE = Uint8Array.of(1, 2, 3);

async function held(path) {
  const reader = await open(path);
  onTestFinished(() => reader.close());
  return reader;
}

test("a failed append is taken back", async () => {
  const path = scratch("messages.jsonl");
  writeFileSync(path, line("a"));
  const spy = vi.spyOn(Object.getPrototypeOf(await held(path)), "writeFile");
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementationOnce(async function (bytes) {
    await this.write(bytes.subarray(0, 9));
    throw new Error("ENOSPC");
  });
  await expect(appendToFile(path, Buffer.from(line("b")))).rejects.toThrow("ENOSPC");
  expect(readFileSync(path, "utf8")).toBe(line("a"));
});

test("a change does not trip over the files that it has read", async () => {
  const files = { "messages.jsonl": line("a"), "eras/one.md": "One.\n" };
  const pack = await openPath(onDisk(packFiles({ messagesFile: "messages.jsonl" }, files)));
  await pack.write("prompt.md", "I am Ivy.\n", { replacing: "I am Iris.\n" });
  await pack.append("prompt.md", "More.\n");
  await pack.restore("prompt.md");
  await pack.appendMessages([{ id: "b", isUser: true, content: "Hello" }]);
  await pack.move("eras", "ages");
  await pack.remove("ages/one.md");
  await pack.addMedia("a.png", PICTURE);
  expect((await pack.boot()).text).toBe("I am Ivy.\n");
});

test("a section is replaced once its reader has let go", async () => {
  const path = onDisk(packFiles());
  const reader = await held(join(path, "prompt.md"));
  const pack = await openPath(path);
  setTimeout(() => reader.close(), 500);
  await pack.write("prompt.md", "New.\n");
  expect((await pack.boot()).text).toBe("New.\n");
});

test.each([
  ["win32", "busy"],
  ["linux", "denied"],
])("on %s, a section that stays open is refused as %s, and kept", async (platform, code) => {
  setPlatform(platform);
  const path = onDisk(packFiles());
  await held(join(path, "prompt.md"));
  const pack = await openPath(path);
  expect(await refusalOf(pack.write("prompt.md", "New.\n"))).toBe(code);
  expect((await pack.boot()).text).toBe("I am Iris.\n");
});

test.each(["a:b.md", "NUL", "com1.tar.md", "aux/a.md", "a.md.", "a /b.md", "why?.md", "a|b"])(
  "no system makes the new name %j",
  async (name) => {
    setPlatform("linux");
    const path = onDisk(packFiles());
    const pack = await openPath(path);
    for (const change of [
      () => pack.write(name, "Text"),
      () => pack.write(name, "Text", { seal: true }),
      () => pack.append(name, "Text"),
      () => pack.move("prompt.md", name),
      () => pack.addMedia(name, PICTURE),
    ])
      await expect(change()).rejects.toThrow("Windows cannot hold");
    expect(readdirSync(join(path, ".."))).toEqual(["iris.psi"]);
    expect(readdirSync(path).sort()).toEqual(["manifest.json", "prompt.md"]);
    expect(readFileSync(join(path, "manifest.json"), "utf8")).toBe(packFiles()["manifest.json"]);
  },
);

test("such names that a pack has already can be used, restored and moved away", async () => {
  setPlatform("linux");
  const pack = await openPath(onDisk(packFiles({}, { "a:b.md": "Old", "aux/a.md": "A" })));
  await pack.append("a:b.md", "er");
  await pack.remove("a:b.md");
  await pack.restore("a:b.md");
  await pack.move("a:b.md", "console.md");
  await pack.write("aux/b.md", "B");
  expect([await pack.read("console.md"), await pack.read("aux/b.md")]).toEqual(["Older", "B"]);
});

test("a copy with such a name is refused on Windows, and leaves nothing", async () => {
  const folder = scratch();
  const pieces = [{ kind: "file", path: "a:b.md", content: [PICTURE] }];
  const copy = { pack: { name: "iris.psi", pieces }, confirm: () => undefined };
  await expect(receiveFolder(join(folder, "iris.psi"), copy)).rejects.toThrow("Windows cannot");
  expect(readdirSync(folder)).toEqual([]);
});

test("a merge that would bring such a name is refused on Windows, and blocks nothing", async () => {
  const pack = await openPath(onDisk(packFiles()));
  const other = await openPath(onDisk(packFiles({}, { "a:b.md": "A", "c.md": "C" })));
  await expect(mergePacks(pack, other)).rejects.toThrow("Windows cannot");
  await pack.write("d.md", "D");
  await mergePacks(pack, await openPath(onDisk(packFiles({}, { "c.md": "C" }))));
  expect([await pack.read("c.md"), await pack.read("d.md")]).toEqual(["C", "D"]);
});
