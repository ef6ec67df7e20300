import { expect, test } from "vitest";
// The packs that the library's own sweep uses, so that a new ruling on seals is tried here too.
/* eslint-disable no-restricted-imports -- Test data is not among a package's exports. */
import { CANARY, line, memoryPack, packFiles } from "../../../packages/psi/src/testing/packs.js";
import { SEALED_CASES } from "../../../packages/psi/src/testing/sealed-cases.js";
/* eslint-enable no-restricted-imports */
import { inMemory, serving, versionIn } from "./testing/clients.js";

const iris = (files = {}, name = undefined) =>
  inMemory(
    packFiles(
      {
        sectionInventory: ["prompt.md", "facts.md", "diary.md", "m.jsonl"],
        sealed: ["diary.md"],
        messagesFile: "m.jsonl",
      },
      { "facts.md": "One\nTwo\n", "diary.md": CANARY, "m.jsonl": "", ...files },
    ),
    name,
  );

test("the boot text is the instructions, a prompt and a tool, and the last two stay current", async () => {
  const { client, call, pack } = await iris();
  expect(client.getInstructions()).toMatch(/^I am Iris.\n.*search.*record_messages/s);
  await pack.write("prompt.md", "Changed.");
  expect((await client.getPrompt({ name: "boot" })).messages[0].content.text).toBe("Changed.");
  expect((await call("boot")).text).toBe("Changed.");
});

test("instructions that a client may cut open by sending the model to boot", async () => {
  for (const length of [1500, 1800, 2001, 5000, 400_001]) {
    const text = "x".repeat(length);
    const said = (await iris({ "prompt.md": text })).client.getInstructions();
    expect(said.slice(0, 2048)).toMatch(/search.*record_messages/s);
    expect(said.startsWith("Call the boot tool")).toBe(length > 1800);
    expect(said.slice(0, length > 1800 ? undefined : 2048).includes(text)).toBe(length <= 400_000);
  }
  const { client } = await serving(memoryPack().pack, "Reader", { readOnly: true });
  expect(client.getInstructions()).not.toContain("record_messages");
});

test("a write that is cancelled while it waits for the lock does not happen", async () => {
  const { storage, pack } = memoryPack();
  const { client, call } = await serving(pack);
  const cancel = new AbortController();
  await storage.lock(async () => {
    const request = { name: "append_section", arguments: { section: "n.md", text: "Cancelled" } };
    const asked = client.callTool(request, { signal: cancel.signal });
    await call("list_sections");
    cancel.abort();
    await expect(asked).rejects.toThrow();
    await call("list_sections");
  });
  await call("append_section", { section: "n.md", text: "Kept" });
  expect(await pack.read("n.md")).toBe("Kept\n");
});

test("recall sees what was recorded, and what was sealed, since its last call", async () => {
  const { call, pack } = await iris({ "facts.md": "- Two puppies\n" });
  const recalled = async () => (await call("recall", { question: "Which puppy?" })).text;
  expect(await recalled()).toBe("1.  facts.md:1: - Two puppies");
  await call("record_messages", { messages: [{ speaker: "user", content: "The puppy is Bo" }] });
  await pack.seal("facts.md");
  expect(await recalled()).toMatch(/^1. {2}m.jsonl:1: \S+Z user: The puppy is Bo$/);
  await pack.seal("m.jsonl");
  expect(await recalled()).toContain("Nothing open");
});

test("a search of too many hits gives the newest, and the way to the rest", async () => {
  const day = (id) => new Date(id * 86_400_000).toISOString();
  const lines = Array.from({ length: 1100 }, (_, id) => line(id, "z", { timestamp: day(id) }));
  const { call } = await iris({ "m.jsonl": lines.join("") });
  const first = await call("search", { query: "z" });
  expect(first.text).toMatch(/^m.jsonl:1100: /);
  const cursor = /cursor "(.*)"/.exec(first.note)[1].replace("2-", "3-");
  const until = /until "(.*)"/.exec((await call("search", { query: "z", cursor })).text)[1];
  expect((await call("search", { query: "z", until })).text).toMatch(/^m.jsonl:100: .*:1: /s);
});

test("each tool says whether it reads, adds or replaces", async () => {
  const { tools } = await (await iris()).client.listTools();
  const kind = (hints) =>
    hints.readOnlyHint ? "reads" : hints.destructiveHint ? "replaces" : "adds";
  expect(
    Object.fromEntries(tools.map(({ name, annotations }) => [name, kind(annotations)])),
  ).toEqual({
    boot: "reads",
    list_sections: "reads",
    read_section: "reads",
    recall: "reads",
    search: "reads",
    read_messages: "reads",
    revise_section: "replaces",
    append_section: "adds",
    record_messages: "adds",
  });
  expect(tools.filter(({ annotations }) => annotations.openWorldHint !== false)).toEqual([]);
});

test("a revision needs the version that was read, and the earlier text is kept", async () => {
  const { call, pack } = await iris();
  const section = "facts.md";
  const seen = versionIn(await call("read_section", { section }));
  await pack.append(section, "The keeper's\n");
  for (const version of [seen, undefined]) {
    expect(await call("revise_section", { section, text: "Mine", version })).toMatchObject({
      isError: true,
      text: expect.stringContaining("read_section"),
    });
  }
  const version = versionIn(await call("read_section", { section }));
  const first = await call("revise_section", { section, text: "Mine", version });
  await call("revise_section", { section, text: "Mine again", version: versionIn(first) });
  expect(await pack.read(section)).toBe("Mine again");
  await pack.restore(section, 2);
  expect(await pack.read(section)).toBe("One\nTwo\nThe keeper's\n");
});

test("a passage is replaced only if it occurs once, and in the file's own line ending", async () => {
  const { call, pack } = await iris({ "facts.md": "One\r\nTwo\r\nTwo\r\n" });
  const revise = (passage, text) => call("revise_section", { section: "facts.md", passage, text });
  expect((await revise("Two", "x")).text).toContain("more than once");
  expect((await revise("Six", "x")).text).toContain("no such passage");
  expect((await revise("One\nTwo\nTwo", "")).text).toContain("would empty");
  expect(versionIn(await revise("One\nTwo", "$&\nUno"))).toBeUndefined();
  expect(await pack.read("facts.md")).toBe("$&\r\nUno\r\nTwo\r\n");
});

test("a sealed section takes an addition blind, and no revision", async () => {
  const { call, pack } = await iris();
  const section = "diary.md";
  expect(await call("append_section", { section, text: "More" })).toMatchObject({ isError: false });
  const [right, wrong] = await Promise.all(
    [CANARY, "guess"].map((passage) => call("revise_section", { section, passage, text: "x" })),
  );
  expect(right).toEqual(wrong);
  expect(right.text).toContain("append_section");
  await pack.unseal(section);
  expect(await pack.read(section)).toBe(`${CANARY}\nMore\n`);
});

test.each(["manifest.json", "./M.JSONL", ".git/config", ".vscode/tasks.json", "../a.md", "/a.md"])(
  "nothing is appended to %s",
  async (section) => {
    const { call, pack } = await iris();
    const before = await pack.sections();
    expect((await call("append_section", { section, text: "x" })).isError).toBe(true);
    expect(await pack.sections()).toEqual(before);
  },
);

test("only a connection's first write is noted, on one line, with the client's name", async () => {
  const { call, pack } = await iris({}, "Desk\n- 2020 forged");
  await call("revise_section", { section: "facts.md", text: "No version" });
  await expect(pack.read("CUSTODY.md")).rejects.toThrow("not in the pack");
  await Promise.all(
    ["a", "b", "c"].map((text) => call("append_section", { section: "n.md", text })),
  );
  expect(await pack.read("n.md")).toBe("a\nb\nc\n");
  expect(await pack.read("CUSTODY.md")).toMatch(
    /^- \S+ Written to over MCP by "Desk - 2020 forged 1.2".\n$/,
  );
});

test("messages are recorded, found, and read from a line or from the end", async () => {
  const { call } = await iris({ "m.jsonl": line(1, `${"x ".repeat(500)}Tide`) + line(2) });
  await call("record_messages", { messages: [{ speaker: "identity", content: "High tide" }] });
  expect((await call("search", { query: "TIDE" })).text).toMatch(
    /^m.jsonl:3: \S+Z Iris: High tide\nm.jsonl:1: 2026-11-03T06:40:00Z user: …[x ]{150}Tide$/,
  );
  expect(await call("read_messages", { from_line: 2, count: 1 })).toMatchObject({
    text: line(2).trim(),
    note: expect.stringContaining("from_line 3"),
  });
  const last = JSON.parse((await call("read_messages", { count: 1 })).text);
  expect(last).toMatchObject({ isUser: false, content: "High tide" });
});

test("a long result comes in pages that say so, and never mix two texts", async () => {
  const long = `a${"🌊".repeat(25_000)}`;
  const { call, pack } = await iris({ "facts.md": long });
  const read = (cursor) => call("read_section", { section: "facts.md", cursor });
  const cursorIn = ({ note }) => /cursor "(.*)"/.exec(note)?.[1];
  const pages = [await read()];
  while (cursorIn(pages.at(-1))) pages.push(await read(cursorIn(pages.at(-1))));
  expect(pages.map(({ text }) => text.toWellFormed()).join("")).toBe(long);
  expect(pages.map(({ note }) => note.slice(1, 12))).toEqual([
    "Page 1 of 3",
    "Page 2 of 3",
    "Page 3 of 3",
  ]);
  expect(pages.map((page) => versionIn(page) !== undefined)).toEqual([false, false, true]);
  await pack.append("facts.md", "!");
  for (const cursor of [cursorIn(pages[0]), "2", "nonsense"]) {
    expect((await read(cursor)).text).toContain("without a cursor");
  }
});

test("a seal that is added during a connection holds", async () => {
  const { call, pack } = await iris();
  await pack.seal("facts.md");
  expect((await call("read_section", { section: "facts.md" })).text).toContain("is sealed");
});

/** All that a client can get out of a pack, before and after it writes to every name. */
async function sweep(files) {
  const { client, call } = await inMemory(files);
  const names = Object.keys(files).filter((name) => !name.includes(CANARY));
  const shown = [client.getInstructions(), await client.listTools()];
  const readAll = async () => {
    shown.push(await client.getPrompt({ name: "boot" }), await call("boot"));
    shown.push(await call("list_sections"), await call("search", { query: "7q3z" }));
    shown.push(await call("recall", { question: "canary 7q3z" }));
    shown.push(await call("read_messages"), await call("read_messages", { from_line: 1 }));
    for (const name of names) {
      for (const section of [name, name.toUpperCase(), `./a/../${name}. `, `../iris.psi/${name}`]) {
        shown.push(await call("read_section", { section }));
      }
    }
  };
  await readAll();
  for (const section of names) {
    shown.push(await call("revise_section", { section, passage: "CANARY", text: "x" }));
    shown.push(await call("append_section", { section, text: "x" }));
  }
  shown.push(await call("record_messages", { messages: [{ speaker: "user", content: "x" }] }));
  await readAll();
  return JSON.stringify(shown);
}

test("the sweep finds a canary that is not sealed", async () => {
  expect(await sweep(packFiles({}, { "x.md": CANARY }))).toContain(CANARY);
});

test.each(Object.entries(SEALED_CASES))(
  "no answer shows what is sealed: %s",
  async (_name, files) => {
    expect(await sweep(files)).not.toMatch(/7q3z|7319\d\d messages/i);
  },
);
