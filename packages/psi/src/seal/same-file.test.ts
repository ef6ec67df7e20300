import { readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { copyPack } from "../edit.js";
import { browserStorage, memoryStorage, openPack } from "../index.js";
import { destinationAt, openPath } from "../node/index.js";
import { CANARY, onDisk, packFiles, refusalOf, scratch, watched } from "../testing/packs.js";
import { rawZip } from "../testing/zips.js";
import { zipStorage } from "../zip/index.js";

const TIME = 1_800_000_000;

/** A folder's files as a tool that follows links finds them. */
const flattened = (path) =>
  readdirSync(path, { recursive: true })
    .filter((name) => statSync(join(path, name)).isFile())
    .map((name) => [name, readFileSync(join(path, name))]);

const inBrowser = (entries) =>
  browserStorage(
    entries.map(([path, bytes]) => ({
      path,
      file: new File([bytes], "", { lastModified: TIME * 1000 }),
    })),
  );

/** Writes files as an unzipper does, with one time in whole seconds. */
function unzipped(entries) {
  const path = onDisk(Object.fromEntries(entries));
  for (const [name] of entries) utimesSync(join(path, name), TIME, TIME);
  return path;
}

async function copied(pack, name) {
  const path = join(scratch(), name);
  await copyPack(pack, destinationAt(path));
  return openPath(path);
}

/** Two names of one open file boot once where the link can be seen, and twice where it cannot. */
async function shown(pack) {
  const { sections, withheld } = await pack.boot();
  const texts = new Set(sections.map(({ text }) => text));
  return { sections: await pack.sections(), texts, withheld };
}

test(
  "a folder, its zip and its unzipped copy show the same sections on every storage",
  { tags: "sweep" },
  async () => {
    const section = fc.record({
      folder: fc.constantFrom("", "eras/", "diary/"),
      sealed: fc.boolean(),
      size: fc.constantFrom(0, 8, 8, 9),
      link: fc.option(fc.record({ hard: fc.boolean(), folder: fc.constantFrom("", "eras/") })),
      restored: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(section, { maxLength: 8 }), async (sections) => {
      const [files, sealed] = [{ "eras/first.md": "First." }, ["diary/"]];
      sections.forEach(({ folder, size, link, restored, ...rest }, at) => {
        const name = `${folder}${at}.md`;
        files[name] = String(at).repeat(size);
        if (rest.sealed) sealed.push(name);
        if (restored) files[`.psi-history/${name}/0001_20261103T064000Z_sealed`] = files[name];
        if (!link || size === 0) return;
        const target = link.hard ? { hardLink: name } : { link: (link.folder && "../") + name };
        files[`${link.folder}link${at}.md`] = target;
      });
      const names = ["prompt.md", "eras/"];
      const all = packFiles({ sectionInventory: names, injectionOrder: names, sealed }, files);
      const path = onDisk(all);
      const [folder, flat] = [await openPath(path), flattened(path)];
      const [ourZip, theirZip] = [
        await copied(folder, "a.zip"),
        openPack(await zipStorage(rawZip(flat))),
      ];
      const expected = await shown(folder);
      for (const pack of [
        openPack(memoryStorage(all)),
        ourZip,
        await copied(ourZip, "a.psi"),
        theirZip,
        await copied(theirZip, "a.psi"),
        await openPath(unzipped(flat)),
        openPack(inBrowser(flat)),
        await copied(openPack(inBrowser(flat)), "a.zip"),
      ]) {
        expect(await shown(pack)).toEqual(expected);
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 20 });
  },
);

test("hundreds of files of one size and time are told apart, with no pair compared", async () => {
  const days = (folder, count) =>
    Array.from({ length: count }, (_, at) => [
      `${folder}/${at}.md`,
      `${folder} ${at}`.padEnd(1000),
    ]);
  const keys = { sectionInventory: ["eras/"], injectionOrder: ["eras/"], sealed: ["diary/"] };
  const entries = [...Object.entries(packFiles(keys)), ...days("diary", 365), ...days("eras", 120)];
  const { storage, seen } = watched(inBrowser(entries));
  expect((await openPack(storage).boot()).sections).toHaveLength(120);
  expect(seen.opened.length).toBeLessThan(1000);
});

const TWINS = packFiles({ sealed: ["x.md"] }, { "x.md": CANARY, "a.md": CANARY });

test("a file with a sealed one's bytes is withheld with a finding where links cannot be seen", async () => {
  const entries = Object.entries(TWINS);
  for (const pack of [
    openPack(inBrowser(entries)),
    openPack(await zipStorage(rawZip(entries))),
    await openPath(unzipped(entries)),
  ]) {
    expect(await refusalOf(pack.read("a.md"))).toBe("sealed");
    expect(await pack.validate()).toMatchObject([{ code: "sealed-copy" }]);
  }
});

test("where links can be seen, such a file is a file, and a backup brings it back as one", async () => {
  const zip = await copied(await openPath(onDisk(TWINS)), "a.zip");
  for (const pack of [zip, await copied(zip, "a.psi")])
    expect(await pack.read("a.md")).toBe(CANARY);
});

test("an unzipped link stays sealed when the sealed file changes", async () => {
  const pack = await openPath(unzipped(Object.entries(TWINS)));
  await pack.append("x.md", "More.");
  expect(await refusalOf(pack.read("a.md"))).toBe("sealed");
});
