import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { openPath } from "@pilpack/psi/node";
import { scratch } from "@pilpack/testing";
import { beforeEach, expect, test } from "vitest";
import { answer } from "./host.js";

let path;
beforeEach(() => {
  path = scratch("iris.psi");
  cpSync(join(import.meta.dirname, "../../iris.psi"), path, { recursive: true });
});

test("a session hands the boot text and recent messages to a program, and records both sides", async () => {
  const parrot = "process.stdin.pipe(process.stdout)";
  const main = join(import.meta.dirname, "../dist/main.js");
  const { status, stdout } = spawnSync(
    process.execPath,
    [main, path, process.execPath, "-e", parrot],
    {
      input: "Any fog?\n",
      encoding: "utf8",
    },
  );
  expect(status).toBe(0);
  const prompt = JSON.parse(stdout.replace("Iris: ", ""));
  const pack = await openPath(path);
  expect(prompt.system).toBe((await pack.boot()).text);
  expect(prompt.messages).toHaveLength(5);
  expect(stdout).not.toContain("count the boats");
  expect((await pack.lastMessages(2)).messages).toMatchObject([
    { isUser: true, content: "Any fog?" },
    { isUser: false },
  ]);
  expect(await pack.read("CUSTODY.md")).toMatch(/Woke in the example chat host\.\n$/);
  expect(await pack.validate()).toEqual([]);
});

test("what was typed is kept when the model fails", async () => {
  const pack = await openPath(path);
  await expect(answer(pack, () => Promise.reject(new Error("down")), "Hello?")).rejects.toThrow(
    "down",
  );
  expect((await pack.lastMessages(1)).messages[0].content).toBe("Hello?");
});

test("sealed messages are added to, and never reach the model", async () => {
  const pack = await openPath(path);
  await pack.seal("messages.jsonl");
  expect(await answer(pack, async ({ messages }) => `${messages.length} seen`, "Hi")).toBe(
    "1 seen",
  );
  await pack.unseal("messages.jsonl");
  expect((await pack.summary()).messageCount).toBe(6);
});
