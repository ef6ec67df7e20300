import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { forget } from "../forget/index.js";
import { openPath } from "../node/index.js";
import { killedAt, memoryPack, onDisk, packFiles, snapshot } from "../testing/packs.js";

test("what an editor saved after a kill stays, with the planned text beside it", async () => {
  for (let step = 1; ; step++) {
    const { pack, storage } = memoryPack({}, { "a.md": "A secret." });
    await expect(forget(editPack(killedAt(step, storage)), { text: "secret" })).rejects.toThrow(
      "killed",
    );
    if (!(await storage.stat(".psi-staged-change/plan.json"))) continue;
    await storage.lock((writer) => writer.append("a.md", Buffer.from(" Saved.")));
    await pack.recordCustody("Woke.");
    const texts = Object.entries(await snapshot(storage)).filter(([path]) => path.startsWith("a."));
    expect(texts.sort()).toEqual([
      ["a.md", "A secret. Saved."],
      [expect.stringMatching(/^a\.sync-conflict-.*\.md$/), "A [forgotten]."],
    ]);
    return;
  }
});

test.each(["../out/new.md", "link/new.md", "../x.media/../out/new.md", ".git/new.md"])(
  "a plan that came with a pack cannot write to %s",
  async (path) => {
    const pack = onDisk(
      packFiles(
        {},
        {
          "../out/": "",
          link: { link: "../out" },
          ".psi-staged-change/0": "Planted.",
          ".psi-staged-change/plan.json": JSON.stringify([{ path, deletes: false }]),
        },
      ),
    );
    await openPath(pack);
    for (const made of ["../out/new.md", ".git", ".psi-staged-change"])
      expect(existsSync(join(pack, made))).toBe(false);
    expect(readFileSync(join(pack, "prompt.md"), "utf8")).toBe("I am Iris.\n");
  },
);
