import { expect, test } from "vitest";
import { memoryPack, refusalOf } from "../testing/packs.js";

test("unsealing lifts every spelling, under every repeat of the key", async () => {
  const manifest = '{"sealed":"X.md","sealed":["y.md","./x.md","../iris.psi/x.md"]}';
  const { pack } = memoryPack({}, { "manifest.json": manifest, "x.md": "X" });
  await pack.unseal("x.md");
  expect(await pack.read("x.md")).toBe("X");
  expect((await pack.summary()).sealed).toEqual(["y.md"]);
});

test("unsealing lifts nothing but what was named", async () => {
  const { pack } = memoryPack({ sealed: ["diary/", "diary/x.md"] }, { "diary/x.md": "X" });
  expect(await refusalOf(pack.unseal("diary/x.md"))).toBe("sealed");
  expect(await refusalOf(pack.unseal(".psi-history"))).toBe("invalid");
  expect(await refusalOf(pack.unseal("dairy"))).toBe("not-found");
  await pack.unseal("diary");
  expect((await pack.summary()).sealed).toEqual(["diary/x.md"]);
});

test("sealing tells when the name matches nothing", async () => {
  const { pack } = memoryPack();
  expect(await pack.seal("promt.md")).toMatchObject({ matchesNothing: true });
  expect(await pack.seal("prompt.md")).toMatchObject({ matchesNothing: false });
});

test("a seal is written in the spelling that other readers will look for", async () => {
  const { pack } = memoryPack(
    { sectionInventory: ["prompt.md", "eras/"] },
    { "eras/1.md": "1", "a/B.md": "B" },
  );
  for (const name of ["./PROMPT.md", "eras", "a\\b.md"]) await pack.seal(name);
  expect((await pack.summary()).sealed).toEqual(["prompt.md", "eras/", "a/B.md"]);
});
