import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyPack } from "@pilpack/psi/edit";
import { importPath } from "@pilpack/psi/import/node";
import { destinationAt, openPath } from "@pilpack/psi/node";
import { scratch } from "@pilpack/testing";
import { expect, test } from "vitest";
import { BIN, fromSettings, overStdio, versionIn } from "./testing/clients.js";

const EXAMPLE = join(import.meta.dirname, "../../../examples/iris.psi");
const SAMPLES = join(import.meta.dirname, "../../../../shared/imports/samples");
const hasSamples = Boolean(process.env.PILPACK_REQUIRE_INTEROP) || existsSync(SAMPLES);

async function example(name) {
  const path = scratch(name);
  await copyPack(await openPath(EXAMPLE), destinationAt(path));
  return path;
}

test.skipIf(!hasSamples)(
  "imported samples are booted, revised and searched by a client",
  async () => {
    const path = scratch("c3po.psi");
    for (const sample of ["soul-workspace.zip", "chatgpt-branches.json", "claude-artifacts.json"]) {
      await importPath(join(SAMPLES, sample), path);
    }
    const { client, call } = await overStdio([path]);
    expect(client.getInstructions()).toContain("I am C-3PO");
    const section = "identity_prompt.md";
    const read = await call("read_section", { section });
    await call("revise_section", {
      section,
      text: `${read.text}I like Khargone.\n`,
      version: versionIn(read),
    });
    expect((await call("boot")).text).toContain("I like Khargone.");
    expect((await call("search", { query: "khargone" })).text).toMatch(
      /^identity_prompt.md:\d+: I like.*\nmessages.jsonl:\d+: /,
    );
    expect(await (await openPath(path)).validate()).toEqual([]);
  },
);

test.each([
  ["2025", "legacy"],
  ["2026", { pin: "2026-07-28" }],
])(
  "a client of the %s protocol gets the boot text, and is named in the ledger",
  async (_year, mode) => {
    const path = await example("iris.psi");
    const pack = await openPath(path);
    const { client, call } = await overStdio([path], { versionNegotiation: { mode } });
    expect(client.getInstructions()).toContain((await pack.boot()).text);
    await call("append_section", { section: "monologue.md", text: "A thought." });
    expect(await pack.read("CUSTODY.md")).toMatch(/by "Test Client 1.2".\n$/);
  },
);

test.each([
  ["--read-only", async () => ["--read-only", await example("iris.psi")]],
  ["a zip", async () => [await example("iris.zip")]],
])("%s offers no tool that writes", async (_how, args) => {
  const { client, call } = await overStdio(await args());
  const { tools } = await client.listTools();
  expect(tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual(Array(6).fill(true));
  await expect(call("append_section", { section: "a.md", text: "x" })).rejects.toThrow("not found");
});

test("the printed settings work from anywhere, with an empty PATH", async () => {
  const cwd = dirname(await example("my iris.psi"));
  const args = [BIN, "--settings", "--read-only", "my iris.psi"];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  const settings = JSON.parse(stdout).mcpServers["my iris"];
  const { client, call } = await fromSettings({ ...settings, env: { PATH: "" }, cwd: scratch() });
  expect((await call("boot")).text).toContain("Iris");
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("append_section");
});

test("what was asked before stdin ended is answered, unless it was cancelled", async () => {
  const path = await example("iris.psi");
  const hello = { name: "Pipe", version: "1" };
  const append = (id) => ({
    id,
    method: "tools/call",
    params: { name: "append_section", arguments: { section: "n.md", text: `${id}` } },
  });
  const input = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: hello },
    },
    { method: "notifications/initialized" },
    append(2),
    append(3),
    { method: "notifications/cancelled", params: { requestId: 3 } },
    append(4),
  ].map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));
  const options = { input: input.join("\n"), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, path], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/.+/g).map((reply) => JSON.parse(reply).id)).toEqual([1, 2, 4]);
  expect(await (await openPath(path)).read("n.md")).toBe("2\n4\n");
});

test.each([
  [[], 2, "Name one pack"],
  [["--readonly", "a.psi"], 2, "--readonly"],
  [["absent.psi"], 1, "There is no pack"],
  [["."], 1, "manifest.json"],
])("%j ends with %i, and leaves stdout to the protocol", (args, status, message) => {
  expect(
    spawnSync(process.execPath, [BIN, ...args], { cwd: scratch(), encoding: "utf8" }),
  ).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
