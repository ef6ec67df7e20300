import { expect, test } from "vitest";
import { openPack } from "../index.js";
import { memoryPack, refusalOf, watched } from "../testing/packs.js";

const booting = (names, files, keys = {}) =>
  memoryPack({ sectionInventory: names, injectionOrder: names, ...keys }, files).pack.boot();

test("sections boot in order, each once, uncut and without a byte-order mark", async () => {
  const boot = await booting(["b.md", "a.md", "./B.md"], {
    "a.md": "\uFEFFA {{x}}\r\n",
    "b.md": " B",
  });
  expect(boot).toEqual({
    identityName: "Iris",
    sections: [
      { name: "b.md", text: " B" },
      { name: "a.md", text: "A {{x}}\r\n" },
    ],
    text: " B\n\nA {{x}}\r\n",
    withheld: [],
  });
});

test("nothing else is opened, and no other folder is listed", async () => {
  const keys = {
    sectionInventory: ["prompt.md", "a.md", "eras/"],
    messagesFile: "m.jsonl",
    sealed: ["x.md"],
  };
  const files = { "a.md": "A", "eras/1.md": "1", "m.jsonl": "{}", "x.md": "X" };
  const { storage, seen } = watched(memoryPack(keys, files).storage);
  await openPack(storage).boot();
  expect(seen).toMatchObject({ opened: ["manifest.json", "prompt.md"], listed: [""] });
});

test("a folder boots in code-point order, without dotfiles or litter", async () => {
  const names = ["10.md", "2.md", "Z.md", "a/b.md", "\uFF5E.md", "🌊.md"].map(
    (name) => `eras/${name}`,
  );
  const others = ["eras/.draft.md", "eras/.old/a.md", "eras/Thumbs.db"];
  const files = Object.fromEntries(
    [...others, ...names.toReversed()].map((name) => [name, "text"]),
  );
  expect((await booting(["eras"], files)).sections.map(({ name }) => name)).toEqual(names);
});

test("what is withheld is named, with the reason", async () => {
  const files = {
    "x.md": "X",
    "u.md": "U",
    "eras/a.png": Uint8Array.of(255),
    "eras/b": { link: "../../b" },
  };
  const keys = { sealed: ["x.md"], injectionOrder: ["x.md", "u.md", "eras/"] };
  expect(await booting(["x.md", "eras/"], files, keys)).toMatchObject({
    text: "",
    withheld: [
      { name: "x.md", reason: "sealed" },
      { name: "u.md", reason: "unlisted" },
      { name: "eras/a.png", reason: "not-text" },
      { name: "eras/b", reason: "outside" },
    ],
  });
});

test("a section that cannot be had fails the boot, and a folder that git dropped does not", async () => {
  expect(await refusalOf(booting(["gone.md"], {}))).toBe("not-found");
  expect(await refusalOf(booting(["a.md"], { "a.md": Uint8Array.of(0xe9) }))).toBe("not-text");
  expect(await refusalOf(booting(["a.md"], { "A.md": "", "a.MD": "" }))).toBe("ambiguous");
  expect(await refusalOf(booting(["a.md"], {}, { injectionOrder: "a.md" }))).toBe("invalid");
  expect((await booting(["prompt.md", "eras/"], {})).text).toBe("I am Iris.\n");
});

test("a name that a Mac decomposed is found", async () => {
  expect((await booting(["caf\u00e9.md"], { "cafe\u0301.md": "Found." })).text).toBe("Found.");
});

test("the folder's name never stands in for identityName", async () => {
  expect(
    (await booting(["prompt.md"], {}, { identityName: undefined })).identityName,
  ).toBeUndefined();
});
