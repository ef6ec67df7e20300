import { join } from "node:path";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { copyPack, diffPacks, editPack, sharePack, verifyCopy } from "../edit.js";
import { memoryStorage, openPack, PsiError } from "../index.js";
import { destinationAt, folderStorage, openPath } from "../node/index.js";
import { mergePacks } from "../merge/index.js";
import { recall } from "../recall/index.js";
import {
  all,
  CANARY,
  line,
  memoryPack,
  onDisk,
  packFiles,
  refusalOf,
  scratch,
  snapshot,
  watched,
} from "../testing/packs.js";
import { SEALED_CASES } from "../testing/sealed-cases.js";

const RANDOM_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

const BACK_ENDS = {
  memory: (files) => memoryStorage(files, "iris.psi"),
  folder: (files) => folderStorage(onDisk(files)),
};

/** Runs calls one by one, and prints all that they return or throw. */
async function outcomes(calls) {
  const results = [];
  for (const call of calls) {
    results.push(await call().catch((error) => (expect(error).toBeInstanceOf(PsiError), error)));
  }
  return inspect(results, {
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
    showHidden: true,
  });
}

/** The names to ask for. One that holds the canary would only be echoed. */
const namesIn = (files) => Object.keys(files).filter((name) => !name.includes(CANARY));

async function sharedText(pack, options) {
  const texts = [];
  const receive = async (copy) => {
    for (const { path, content = [] } of copy.pack.pieces) {
      texts.push(path, Buffer.concat(await all(content)).toString());
    }
  };
  return [await sharePack(pack, { name: "iris.psi", keepsGit: true, receive }, options), texts];
}

async function readMedia(pack) {
  const media = await pack.media();
  const files = (await media?.files()) ?? [];
  return [
    files,
    await Promise.all(files.map(async (file) => Buffer.from(await media.read(file)).toString())),
  ];
}

async function expectNoLeak(pack, names) {
  const plain = memoryPack().pack;
  const shown = await outcomes([
    async () => pack,
    () => pack.summary(),
    () => pack.sections(),
    () => pack.boot(),
    () => pack.validate(),
    () => all(pack.search("7q3z")),
    () => recall(pack, "canary 7q3z"),
    () => all(pack.messages()),
    () => pack.lastMessages(5),
    () => readMedia(pack),
    () => diffPacks(plain, pack),
    () => diffPacks(pack, plain),
    () => verifyCopy(plain, pack),
    () => sharedText(pack, { withMessages: true, withCustody: true }),
    ...names.flatMap((name) =>
      [name, name.toUpperCase(), `./a/../${name}. `, `../iris.psi/${name}`].map(
        (spelt) => () => pack.read(spelt),
      ),
    ),
    ...names.map((name) => () => pack.versions(name)),
  ]);
  // A message's random ID may hold any digits.
  expect(shown.replaceAll(RANDOM_ID, "")).not.toMatch(/7q3z|7319\d\d/i);
}

test("the sweep finds a canary that is not sealed", async () => {
  await expect(expectNoLeak(memoryPack({}, { "x.md": CANARY }).pack, [])).rejects.toThrow("7q3z");
});

describe.each(Object.entries(SEALED_CASES))("%s", { tags: "sweep" }, (_name, files) => {
  const names = namesIn(files);

  test.each(Object.keys(BACK_ENDS))("is neither shown nor opened (%s)", async (backEnd) => {
    const plain = BACK_ENDS[backEnd](files);
    const { storage, seen } = watched(plain);
    await expectNoLeak(editPack(storage), names);
    const contents = await snapshot(plain);
    expect(seen.opened.filter((path) => contents[path].includes(CANARY))).toEqual([]);
  });

  test("stays sealed through a merge, from either side", async () => {
    for (const into of [0, 1]) {
      const packs = [editPack(memoryStorage(files, "iris.psi")), memoryPack().pack];
      const merge = (options) => () => mergePacks(packs[into], packs[1 - into], options);
      const shown = await outcomes([merge(), merge({ prefer: "theirs" })]);
      expect(shown).not.toMatch(/7q3z/i);
      await expectNoLeak(packs[into], names);
    }
  });

  test("stays sealed through a zip and back", async () => {
    const folder = scratch();
    let pack = await openPath(onDisk(files));
    for (const path of [join(folder, "iris.zip"), join(folder, "home/iris.psi")]) {
      expect(inspect(await copyPack(pack, destinationAt(path)))).not.toContain(CANARY);
      await expectNoLeak((pack = await openPath(path)), names);
    }
  });

  test.each(names.filter((name) => name !== "prompt.md"))(
    "stays sealed as %j is changed",
    async (name) => {
      const probe = editPack(BACK_ENDS.memory(files));
      const text = (await refusalOf(probe.read(name))) === "sealed" ? CANARY : "Open.";
      const changes = [
        (pack) => [
          () => pack.write(name, text),
          () => pack.restore(name),
          () => pack.restore(name, 2),
        ],
        (pack) => [() => pack.write(name, text, { history: false }), () => pack.append(name, text)],
        (pack) => [() => pack.remove(name), () => pack.restore(name)],
        (pack) => [() => pack.move(name, "new/place"), () => pack.move("new", "newer")],
        (pack) => [() => pack.move(name.split("/")[0], "renamed")],
        (pack) => [() => pack.remove(name, { history: false }), () => pack.write(name, text)],
        (pack) => [
          () => pack.write(name, text, { replacing: "a guess" }),
          () => pack.setBootOrder([name]),
          () => pack.recordCustody("Moved."),
          () => pack.appendMessages([{ isUser: true, content: "Open." }]),
          () => pack.recountMessages(),
          () => pack.setKey("messagesFile", name),
          () => pack.setKey("mediaReference", `../iris.psi/${name}`),
        ],
      ];
      for (const change of changes) {
        const pack = editPack(BACK_ENDS.memory(files));
        for (const step of change(pack)) {
          expect(await outcomes([step])).not.toContain(CANARY);
          await expectNoLeak(pack, [name]);
        }
      }
    },
  );
});

test("a seal matches whole names", async () => {
  const { pack } = memoryPack(
    { sealed: ["eras", "x.md"] },
    { "eras2/a.md": "A", "xx.md": "B", "a/x.md": "C" },
  );
  expect(
    await Promise.all(["eras2/a.md", "xx.md", "a/x.md"].map((name) => pack.read(name))),
  ).toEqual(["A", "B", "C"]);
});

test("a refusal does not tell whether a sealed folder holds a name", async () => {
  const { pack } = memoryPack({ sealed: ["diary/"] }, { "diary/a.md": CANARY });
  for (const name of ["diary/a.md", "diary/b.md", "diary/a.md/c"]) {
    await expect(pack.read(name)).rejects.toThrow(`"${name}" is sealed.`);
  }
});

test("a sealed section is listed by its name alone", async () => {
  const { pack } = memoryPack(
    { sealed: ["x.md", "gone.md"] },
    { "x.md": CANARY, "x.md.bak": CANARY },
  );
  expect((await pack.sections()).slice(1)).toEqual([
    { name: "x.md", state: "sealed", listed: false },
    { name: "gone.md", state: "sealed", listed: false },
  ]);
});

test("links among open files are followed, and one that leaves the pack is not", async () => {
  const files = {
    "a.md": "A",
    "hard.md": { hardLink: "a.md" },
    "soft.md": { link: "a.md" },
    "../b.md": "B",
    "out.md": { link: "../b.md" },
    loop: { link: "loop" },
  };
  const pack = await openPath(onDisk(packFiles({ sealed: ["x.md"] }, files)));
  expect([await pack.read("hard.md"), await pack.read("soft.md")]).toEqual(["A", "A"]);
  for (const name of ["out.md", "../b.md", "/b.md"]) {
    expect(await refusalOf(pack.read(name))).toBe("outside");
    expect(await refusalOf(pack.write(name, "C"))).toBe("outside");
    expect(await refusalOf(pack.append(name, "C"))).toBe("outside");
  }
  expect(await refusalOf(pack.read("loop"))).toBe("not-found");
});

test("a handle sees a seal that another adds later", async () => {
  const path = onDisk(packFiles({}, { "x.md": "Open." }));
  const reader = await openPath(path);
  expect(await reader.read("x.md")).toBe("Open.");
  await (await openPath(path)).seal("x.md");
  expect(await refusalOf(reader.read("x.md"))).toBe("sealed");
});

test("a stream stops at a seal that is added while it runs", async () => {
  const { pack } = memoryPack({ messagesFile: "m.jsonl" }, { "m.jsonl": line(1).repeat(10_000) });
  const stream = pack.messages();
  await stream.next();
  await pack.seal("m.jsonl");
  expect(await refusalOf(all(stream))).toBe("sealed");
});

test("text that is sealed and written between the judging and the reading is not returned", async () => {
  const { storage, pack } = memoryPack({}, { "x.md": "Open." });
  const open = async (path) => {
    if (path === "x.md") await pack.write("x.md", CANARY, { seal: true });
    return storage.open(path);
  };
  expect(await refusalOf(openPack({ ...storage, open }).read("x.md"))).toBe("sealed");
});

test("media that was listed before a seal is not read after it", async () => {
  const { pack } = memoryPack({ mediaReference: "../iris.media" }, { "../iris.media/a.png": "A" });
  const media = await pack.media();
  expect(await media.files()).toEqual(["a.png"]);
  await pack.seal("../iris.media/a.png");
  expect(await refusalOf(media.read("a.png"))).toBe("not-found");
  expect(await media.files()).toEqual([]);
});
