import { expect, test } from "vitest";
import { keyMaker } from "../../testing/keys.js";
import { rawZip } from "../../testing/zips.js";
import { imported, png } from "../testing/sources.js";

const V1 = {
  name: "Zoé $&",
  description: "{{char}} greets <USER>.\r\n<BOT> hums.",
  first_mes: "Hi",
};
const v2 = (data) => ({ spec: "chara_card_v2", description: "Upgrade!", data: { ...V1, ...data } });

test.each([
  ["version 1", V1],
  ["version 2", v2()],
  ["a PNG", png({ Title: "x", CHARA: v2() })],
  ["a PNG with a zTXt chunk", png({ chara: v2() }, "zTXt")],
  ["a PNG with an iTXt chunk", png({ chara: v2() }, "iTXt")],
  ["a PNG with both chunks", png({ chara: v2({ name: "Old" }), ccv3: v2() })],
])("%s boots its description, with the names filled in", async (_kind, card) => {
  const { pack, report } = await imported({ download: card });
  expect(report.identityName).toBe("Zoé $&");
  expect((await pack.boot()).text).toBe("Zoé $& greets User.\nZoé $& hums.\n");
  expect(JSON.parse(await pack.read("card.json"))).toEqual(card === V1 ? V1 : v2());
});

test("notes, greetings and lore that is not constant are kept and not booted", async () => {
  const entries = [
    { content: "@@depth 4\nAlways", constant: true },
    { content: "Sometimes", keys: ["sea"] },
    { content: "Off", constant: true, enabled: false },
  ];
  const { pack } = await imported({
    "card.json": v2({
      system_prompt: "{{original}}System{{// aside}}",
      description: "I am {{Char}}",
      nickname: "Z",
      personality: "Kind",
      creator_notes: "Notes",
      character_book: { entries },
    }),
  });
  expect((await pack.boot()).text).toBe("System\n\nI am Z\n\nKind\n\nAlways\n");
  expect(await pack.read("creator_notes.md")).toBe("Notes\n");
  expect(await pack.read("greetings.md")).toBe("Hi\n");
  expect(await pack.read("lorebook.md")).toMatch(/sea\n\nSometimes.*Off/s);
});

test("a card with no name needs one", async () => {
  const card = { "c.json": v2({ name: "" }) };
  await expect(imported(card, {})).rejects.toThrow("a name must be given");
  expect((await (await imported(card)).pack.boot()).text).toMatch(/^Ada greets/);
});

test("a card's picture, or those in its zip, go to the media folder", async () => {
  const picture = png({ chara: V1 });
  const both = await imported({ "Zoe.png": picture, "Zoe.json": V1 });
  expect(both.files["../ada.media/zoe.png"]).toEqual(picture);
  const card = JSON.stringify(v2({ assets: [{ uri: "embeded://assets/a.webp" }] }));
  const zipped = await imported({
    "z.charx": rawZip([
      ["card.json", card],
      ["assets/a.webp", "A"],
    ]),
  });
  expect(await (await zipped.pack.media()).files()).toEqual(["a.webp"]);
});

test("a key in a card does not stay behind in its picture", async () => {
  const picture = png({ chara: v2({ creator_notes: `Use ghp_${"a1".repeat(18)}` }) });
  const { pack, files } = await imported({ "Zoe.png": picture });
  expect(await pack.read("creator_notes.md")).toBe("Use [key removed]\n");
  expect(files["../ada.media/zoe.png"]).toEqual(png({}));
});

test.each([
  ["a picture with no card", { "a.png": png({ Comment: "x" }) }, "nothing to import"],
  ["other JSON", { "package.json": { name: "x", description: "y" } }, "nothing to import"],
  ["a PNG that is cut short", { "a.png": png({ chara: V1 }).subarray(0, 90) }, "damaged"],
  ["a chunk that claims 4 GB", { "a.png": png({ chara: V1 }).fill(0xf0, 8, 12) }, "damaged"],
  ["a chunk with a changed byte", { "a.png": png({ chara: V1 }).fill(0x41, 90, 91) }, "damaged"],
  ["JSON that is cut short", { "a.json": JSON.stringify(V1).slice(0, -1) }, "damaged"],
  ["two characters", { "a.json": V1, "b.json": { ...V1, name: "B" } }, "one at a time"],
])("%s is refused", async (_what, files, message) => {
  await expect(imported(files)).rejects.toThrow(message);
});

test("a compressed card is refused once it is over the limit", async () => {
  const files = { "a.png": png({ chara: "A".repeat(1e6) }, "zTXt") };
  await expect(imported(files, { limits: { textBytes: 1e5 } })).rejects.toThrow("textBytes");
});

test("a key goes from the whole card, and from each text of its picture", async () => {
  const key = keyMaker(1).kinds.DeepSeek().text;
  const card = v2({
    name: `Z ${key}`,
    description: `Use\n${key} or {{user}}${key}`,
    extensions: { [key]: `\t${key}` },
  });
  const { everything, pack } = await imported({ "a.json": card });
  expect(everything).not.toContain(key);
  expect(JSON.parse(await pack.read("card.json")).data.description).toBe(
    "Use\n[key removed] or {{user}}[key removed]",
  );
  const { files, skipped } = await imported({
    "a.png": png({ chara: card, ccv3: V1, workflow: key }, "zTXt"),
  });
  expect(files["../ada.media/a.png"]).toEqual(png({ ccv3: V1 }, "zTXt"));
  expect(skipped.key).toBe(6);
});

test("a zip after a JPEG is read, and the JPEG is kept without it", async () => {
  const jpeg = Buffer.from("ffd8ffe000104a46494600ffd9", "hex");
  const charx = new Blob([jpeg, rawZip([["card.json", JSON.stringify(v2())]])]);
  for (const source of [{ "z.jpeg": charx }, { "z.charx": charx, "a.txt": "" }]) {
    const { report, files } = await imported(source);
    expect(report.identityName).toBe(V1.name);
    expect(files["../ada.media/charx-cover.jpg"]).toEqual(jpeg);
  }
});

test("loose types are read as their author meant, and the character's note boots", async () => {
  const entries = {
    0: { keys: "hive", content: "Off", enabled: "false", constant: true },
    1: { content: "On", enabled: 1, constant: "true" },
    2: { content: "Disabled", disable: true, constant: true },
  };
  const { pack, report } = await imported({
    "c.json": v2({
      description: ["One", "Two"],
      alternate_greetings: "Morning",
      character_book: { entries },
      extensions: { depth_prompt: { prompt: "Note", depth: 4, role: "system" }, script: "Run" },
    }),
  });
  expect((await pack.boot()).text).toBe("One\n\nTwo\n\nOn\n\nNote\n");
  expect(await pack.read("greetings.md")).toBe("Hi\n\n---\n\nMorning\n");
  expect(await pack.read("lorebook.md")).toMatch(/^## hive\n\nOff.*Disabled/s);
  expect(report.skipped).toEqual([
    { reason: "card-only", count: 1, names: ["card.extensions.script"] },
  ]);
});

test("a key goes from a text that a card's zip holds beside its pictures", async () => {
  const card = v2({ assets: [{ uri: "embeded://a.svg" }, { uri: "embeded://gone.png" }] });
  const svg = `<svg><!-- ${keyMaker(1).kinds.GitHub().text} --></svg>`;
  const { files, skipped } = await imported({ "card.json": card, "a.svg": svg });
  expect(String(files["../ada.media/a.svg"])).toBe("<svg><!-- [key removed] --></svg>");
  expect(skipped).toEqual({ key: 1, "missing-file": 1 });
});
