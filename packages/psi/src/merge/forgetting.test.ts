import { describe, expect, test } from "vitest";
import { forget } from "../forget/index.js";
import { parted, said } from "../testing/lives.js";
import { pathsHolding } from "../testing/packs.js";
import { hiddenTexts } from "./alignment.js";
import { mergePacks } from "./index.js";

describe.each([
  [0, 1],
  [1, 0],
])("side %i takes in side %i", (into, from) => {
  const merged = async (sides) => {
    await mergePacks(sides[into].pack, sides[from].pack);
    return sides[into];
  };

  test("a message stays forgotten with its picture, and a later one with its id stays", async () => {
    const sides = await parted(async (pack) => {
      await pack.appendMessages([
        said(7, 1, "hunter2", { media: [await pack.addMedia("a.png", Uint8Array.of(1))] }),
      ]);
    });
    await forget(sides[0].pack, { message: 7 });
    await sides[1].pack.appendMessages([said(7, 9e7, "Later.")]);
    const { pack, storage } = await merged(sides);
    expect(await pathsHolding(storage, "hunter2")).toEqual([]);
    expect(await (await pack.media()).files()).toEqual([]);
    expect((await pack.lastMessages(9)).messages.map(({ content }) => content)).toEqual([
      "message m0",
      "Later.",
    ]);
    expect(await pack.validate()).toEqual([]);
  });

  test("a message that the other machine counted to the same id is not forgotten with it", async () => {
    const sides = await parted();
    await sides[0].pack.appendMessages([said(1, 1, "hunter2")]);
    await sides[1].pack.appendMessages([said(1, 2, "Hello.")]);
    await forget(sides[0].pack, { message: 1 });
    const { messages } = await (await merged(sides)).pack.lastMessages(9);
    expect(messages.map(({ content }) => content)).toEqual(["message m0", "Hello."]);
  });

  test("each side's text stays forgotten, also where the other has repeated it", async () => {
    const sides = await parted((pack) =>
      pack.appendMessages([said("s", 1, 'Say "hunter2", then\nsesame now.')]),
    );
    await forget(sides[0].pack, { text: '"hunter2"' });
    await forget(sides[1].pack, { text: "then\nsesame" });
    await sides[1].pack.write("new.md", 'It is "hunter2".');
    const { pack, storage } = await merged(sides);
    for (const text of ["hunter2", "sesame"]) expect(await pathsHolding(storage, text)).toEqual([]);
    expect((await pack.lastMessages(9)).messages.slice(1)).toMatchObject([
      { content: "Say [forgotten], [forgotten] now." },
    ]);
  });

  test("a text does not return with an editor's change to a section that was then removed", async () => {
    const sides = await parted((pack) => pack.write("code.md", "Code: hunter2\n"));
    await forget(sides[0].pack, { text: "hunter2" });
    await sides[0].pack.remove("code.md");
    await sides[1].storage.lock((writer) => writer.append("code.md", Buffer.from("More.\n")));
    await mergePacks(sides[into].pack, sides[from].pack, { prefer: "both" });
    expect(await pathsHolding(sides[into].storage, "hunter2")).toEqual([]);
    expect(await sides[into].pack.read("code.md")).toBe("Code: [forgotten]\nMore.\n");
  });

  test.each([
    ["left alone", () => {}, "Code: [forgotten]\n"],
    ["added to", ({ pack }) => pack.append("code.md", "More.\n"), "Code: [forgotten]\nMore.\n"],
    ["rewritten", ({ pack }) => pack.write("code.md", "Code: swordfish\n"), "Code: swordfish\n"],
    [
      "added to by an editor",
      ({ storage }) => storage.lock((writer) => writer.append("code.md", Buffer.from("More.\n"))),
      "Code: [forgotten]\nMore.\n",
    ],
  ])("a text stays out of a section that the other side has %s", async (_, change, expected) => {
    const sides = await parted((pack) => pack.write("code.md", "Code: hunter2\n"));
    await forget(sides[0].pack, { text: "hunter2" });
    await change(sides[1]);
    const { pack, storage } = await merged(sides);
    expect(await pack.read("code.md")).toBe(expected);
    expect(await pathsHolding(storage, "hunter2")).toEqual([]);
  });
});

test.each([
  ["a [forgotten] b", "a two words b", [[], ["two words"]]],
  ["[forgotten]", "all", [[], ["all"]]],
  ["[forgotten][forgotten].", "xy.", undefined],
  ["a [forgotten] b", "a x c", undefined],
  ["a [forgotten] a", "a a a", undefined],
])("%j beside %j", (a, b, expected) => expect(hiddenTexts([a, b])).toEqual(expected));
