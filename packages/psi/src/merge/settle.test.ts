import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { forget } from "../forget/index.js";
import { folderStorage, openPath } from "../node/index.js";
import { edited, firstSitting, parted, said, textsOf } from "../testing/lives.js";
import {
  all,
  CANARY,
  onDisk,
  packFiles,
  pathsHolding,
  rawText,
  refusalOf,
  scratch,
  snapshot,
} from "../testing/packs.js";
import { mergePacks } from "./index.js";

async function sitting(pack, at) {
  await pack.appendMessages([0, 1, 2].slice(at).map((n) => said(`m${at}${n}`, 1 + 2 * n + at)));
  await pack.recordCustody(`Machine ${at}.`, new Date(2000 - 1000 * at));
  await pack.append("monologue.md", `${CANARY} ${at}\n`);
  await pack.append("facts.md", `Fact ${at}.\n`);
  await pack.write(`diary${at}.md`, CANARY, { seal: true });
}

async function expectBothSittings({ pack, storage }) {
  expect(await pack.validate()).toEqual([]);
  expect((await pack.lastMessages(9)).messages.map(({ id }) => id)).toEqual([
    "m0",
    "m00",
    "m01",
    "m11",
    "m02",
    "m12",
  ]);
  expect(await pack.read("CUSTODY.md")).toMatch(/Born.\n.*Machine 1.\n.*Machine 0.\n$/);
  expect(await pack.read("facts.md")).toBe("One.\nTwo.\nThree.\nFact 0.\nFact 1.\n");
  expect(await rawText(storage, "monologue.md")).toBe(`First thought.\n${CANARY} 0\n${CANARY} 1\n`);
  for (const at of [0, 1]) expect(await refusalOf(pack.read(`diary${at}.md`))).toBe("sealed");
  const once = await snapshot(storage);
  await mergePacks(pack);
  expect(await snapshot(storage)).toEqual(once);
}

describe.each(["merge", "diff3", "zdiff3"])(
  "git, in the style %s",
  { timeout: 60_000 },
  (style) => {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
    const settings = [
      "user.name=Test",
      "user.email=test@example.invalid",
      `merge.conflictStyle=${style}`,
    ];
    const git = (cwd, ...words) =>
      spawnSync("git", [...settings.flatMap((each) => ["-c", each]), ...words], { cwd, env })
        .status;
    const commit = (path) =>
      expect([git(path, "add", "-A"), git(path, "commit", "-m", "A sitting")]).toEqual([0, 0]);

    /** Two clones live apart, and the first pulls the second. */
    async function pulled(live, before = () => {}) {
      const keys = { sectionInventory: ["prompt.md", "monologue.md"], sealed: ["monologue.md"] };
      const paths = [onDisk(packFiles(keys, { "monologue.md": "" })), join(scratch(), "iris.psi")];
      const pack = await openPath(paths[0]);
      await firstSitting(pack);
      await before(pack);
      git(paths[0], "init");
      commit(paths[0]);
      git(paths[0], "clone", ".", paths[1]);
      for (const [at, path] of paths.entries()) {
        await live(await openPath(path), at, path);
        commit(path);
      }
      const status = git(paths[0], "pull", "--no-rebase", "--no-edit", paths[1]);
      return { pack, storage: folderStorage(paths[0]), paths, status };
    }

    test("a sitting on each side is resolved, and the other side then pulls it", async () => {
      const side = await pulled(sitting);
      expect(side.status).toBe(1);
      expect(await side.pack.validate()).toMatchObject([
        { code: "conflict-markers", mend: expect.stringContaining("psi merge") },
      ]);
      expect(JSON.stringify(await mergePacks(side.pack))).not.toContain(CANARY);
      await expectBothSittings(side);
      commit(side.paths[0]);
      expect(git(side.paths[1], "pull", "--ff-only", side.paths[0])).toBe(0);
    });

    test("rewritten lines wait for a choice", async () => {
      const { pack, paths } = await pulled((pack, at) =>
        pack.write("facts.md", `One.\nSide ${at}.\nThree.\n`),
      );
      await expect(mergePacks(pack)).rejects.toMatchObject({
        clashes: [{ ours: "Side 0.\n", theirs: "Side 1.\n" }],
      });
      expect(readFileSync(join(paths[0], "facts.md"), "utf8")).toContain("<<<<<<<");
      await mergePacks(pack, undefined, { prefer: "theirs" });
      expect(await pack.read("facts.md")).toBe("One.\nSide 1.\nThree.\n");
      await pack.restore("facts.md");
      expect(await pack.read("facts.md")).toBe("One.\nSide 0.\nThree.\n");
    });

    test("an editor's additions need no question if git marks what was there before", async () => {
      const { pack } = await pulled((_, at, path) =>
        appendFileSync(join(path, "facts.md"), `Fact ${at}.\n`),
      );
      expect(await refusalOf(mergePacks(pack))).toBe(
        style === "merge" ? "conflict" : "not refused",
      );
    });

    test.each(["eras/a.md", "eras/"])(
      "a seal on %s follows at once what git has moved",
      async (seal) => {
        const { pack, storage, status } = await pulled(
          async (pack, at) => {
            if (at === 0) return pack.move("eras/a.md", "known.md");
            await pack.seal(seal);
            await pack.append("eras/a.md", `${CANARY}\n`);
          },
          async (pack) => {
            for (const name of ["a", "b"])
              await pack.write(`eras/${name}.md`, `Of ${name}.\n`.repeat(20));
            await pack.write("last.md", "Last.\n");
          },
        );
        expect([status, await rawText(storage, "known.md")]).toEqual([
          0,
          expect.stringContaining(CANARY),
        ]);
        expect(await refusalOf(pack.read("known.md"))).toBe("sealed");
        expect(await all(pack.search(CANARY))).toEqual([]);
        await mergePacks(pack);
        expect(JSON.parse(await rawText(storage, "manifest.json")).sealed).toContain("known.md");
        await pack.unseal("known.md");
        expect(await pack.read("known.md")).toContain(CANARY);
      },
    );

    test("what one side forgot does not come back with the other's history", async () => {
      const { pack, storage } = await pulled(
        async (pack, at) => {
          if (at === 0)
            for (const target of [{ text: "hunter2" }, { message: "s" }])
              await forget(pack, target);
          if (at === 1) await pack.write("code.md", "Code: hunter2\n\n\nNew end.\n");
          if (at === 1) await pack.appendMessages([said("later", 2)]);
        },
        async (pack) => {
          await pack.write("code.md", "Code: hunter2\n\n\nEnd.\n");
          await pack.appendMessages([said("s", 1, "sesame")]);
        },
      );
      await mergePacks(pack);
      for (const text of ["hunter2", "sesame"])
        expect(await pathsHolding(storage, text)).toEqual([]);
      expect(await pack.read("code.md")).toBe("Code: [forgotten]\n\n\nNew end.\n");
      expect(await pack.validate()).toEqual([]);
    });

    const withCode = (pack) => pack.write("code.md", "Code: hunter2\n\n\nEnd.\n");

    test("a forgotten text must be named if the other side reworded its line", async () => {
      const { pack, storage } = await pulled(async (pack, at, path) => {
        if (at === 0) await forget(pack, { text: "hunter2" });
        else writeFileSync(join(path, "code.md"), "Say hunter2!\n\n\nEnd.\n");
      }, withCode);
      const merge = (options) => mergePacks(pack, undefined, { prefer: "theirs", ...options });
      await expect(merge()).rejects.toMatchObject({ reason: "forgotten-text" });
      await merge({ forgotten: ["hunter2"] });
      expect(await pathsHolding(storage, "hunter2")).toEqual([]);
    });

    test("so must one that git has left under a section's old name", async () => {
      const { pack, storage } = await pulled(async (pack, at) => {
        if (at === 1) return pack.write("code.md", "hunter2 is the Code.\n");
        await pack.move("code.md", "gate.md");
        await forget(pack, { text: "hunter2" });
        await pack.write("gate.md", "Nothing is as it was, so git sees no move.\n");
      }, withCode);
      await expect(mergePacks(pack)).rejects.toMatchObject({ reason: "forgotten-text" });
      await mergePacks(pack, undefined, { forgotten: ["hunter2"] });
      expect(await pathsHolding(storage, "hunter2")).toEqual([]);
      expect((await mergePacks(pack)).sections).toEqual([]);
    });

    test("nor does it stay in the other's history after a prune", async () => {
      const { pack, storage } = await pulled(async (pack, at) => {
        if (at === 1) return pack.write("code.md", "Code: hunter2\n\n\nNew end.\n");
        await forget(pack, { text: "hunter2" });
        await pack.prune({ keep: 0 });
      }, withCode);
      await mergePacks(pack);
      expect(await pathsHolding(storage, "hunter2")).toEqual([]);
    });
  },
);

/** Brings in the files of `from` as a sync tool does, with a copy beside each that differs. */
async function synced(into, from, mark) {
  const ours = await snapshot(into.storage);
  await into.storage.lock(async (writer) => {
    for (const [path, text] of Object.entries(await snapshot(from.storage))) {
      if (ours[path] === text || path.endsWith("/")) continue;
      await writer.create(path in ours ? path.replace(/(\.\w+)?$/, `${mark}$1`) : path, [
        Buffer.from(text, "latin1"),
      ]);
    }
  });
}

test.each([".sync-conflict-20261103-064000-ABCDEF7", " (Ann's conflicted copy 2026-11-03)"])(
  "copies marked %j are merged and taken away",
  async (mark) => {
    const sides = await parted();
    for (const [at, { pack }] of sides.entries()) await sitting(pack, at);
    await synced(...sides, mark);
    await mergePacks(sides[0].pack);
    await expectBothSittings(sides[0]);
  },
);

test("a version in which git has marked a conflict keeps both texts", async () => {
  const [a] = await parted((pack) => pack.remove("facts.md"));
  const [path] = await pathsHolding(a.storage, "Three.");
  await edited(a, path, "One.\n<<<<<<< a\nOurs.\n=======\nTheirs.\n>>>>>>> b\n");
  await mergePacks(a.pack);
  for (const text of ["One.\nOurs.\n", "One.\nTheirs.\n"]) {
    expect(await pathsHolding(a.storage, text)).toHaveLength(1);
  }
  expect(await a.pack.versions("facts.md")).toHaveLength(2);
});

test("the copies of three machines are merged, and one that is sealed by its own name is left", async () => {
  const [a, b] = await parted();
  await a.pack.append("facts.md", "A.\n");
  await b.pack.append("facts.md", "B.\n");
  await synced(a, b, " (conflicted copy)");
  await a.storage.lock((writer) =>
    writer.create("facts (C's conflicted copy).md", [Buffer.from("One.\nTwo.\nThree.\nC.\n")]),
  );
  await a.pack.write("prompt (conflicted copy).md", CANARY, { seal: true });
  await mergePacks(a.pack);
  expect(await textsOf(a)).toMatchObject({
    "facts.md": "One.\nTwo.\nThree.\nA.\nC.\nB.\n",
    "prompt.md": "I am Iris.\n",
    "prompt (conflicted copy).md": CANARY,
  });
});
