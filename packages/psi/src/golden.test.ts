import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyPack } from "./edit.js";
import { destinationAt, openPath } from "./node/index.js";
import { refusalOf, scratch } from "./testing/packs.js";

// Written by release 0.1.0 and never to be regenerated: it stands for the packs that people hold.
const GOLDEN = join(import.meta.dirname, "testing/golden-0.1.0.zip");

test("a pack from release 0.1.0 opens whole, as a zip and as a folder, history and media included", async () => {
  const home = join(scratch(), "golden.psi");
  await copyPack(await openPath(GOLDEN), destinationAt(home));
  for (const pack of [await openPath(GOLDEN), await openPath(home)]) {
    expect(await pack.validate()).toEqual([]);
    expect(await pack.boot()).toMatchObject({
      identityName: "Gwen",
      text: "I am Gwen.\n\nSecond draft.\n",
    });
    expect((await pack.lastMessages(9)).messages).toMatchObject([
      { isUser: true, content: "Hello 🌊" },
      { isUser: false, content: "Hello." },
    ]);
    expect(await pack.read("CUSTODY.md")).toMatch(/^- 2027-\S+Z Written by release 0\.1\.0\.\n$/);
    expect([...(await (await pack.media()).read("a.png"))]).toEqual([0x89, 0x50, 0x4e, 0x47]);
    expect(await refusalOf(pack.read("monologue.md"))).toBe("sealed");
  }

  const pack = await openPath(home);
  await pack.restore("eras/été.md");
  await pack.restore("monologue.md");
  expect(await pack.read("eras/été.md")).toBe("First draft.\n");
  expect(readFileSync(join(home, "monologue.md"), "utf8")).toBe("An old secret.\n");
  expect(readFileSync(join(home, "manifest.json"), "utf8")).toContain(
    '"serial": 12345678901234567890123',
  );
});
