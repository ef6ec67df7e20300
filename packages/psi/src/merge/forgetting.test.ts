import { describe, expect, test } from "vitest";
import { forget } from "../forget/index.js";
import { edited, parted, said } from "../testing/lives.js";
import { line, pathsHolding, refusalOf, snapshot } from "../testing/packs.js";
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

  const prune = ({ pack }) => pack.prune({ keep: 0 });
  const reword = (side) => edited(side, "code.md", "Start.\nIt is hunter2, they say.\n");
  test.each([
    ["reworded the line", (_, other) => reword(other)],
    ["reworded it, and ours is pruned", (own, other) => Promise.all([prune(own), reword(other)])],
    ["reworded it and pruned", async (_, other) => (await reword(other), await prune(other))],
    [
      "kept the line, and ours was undone and pruned",
      async (own) => (await own.pack.restore("code.md"), await prune(own)),
    ],
    [
      "reworded it, and ours has moved",
      async (own, other) => (await own.pack.move("code.md", "c.md"), await reword(other)),
    ],
    ["repeated it", (_, { pack }) => pack.appendMessages([said("r", 2, "So:\nhunter2")])],
    [
      "added to the line, and repeated it",
      async (_, other) => {
        await edited(other, "code.md", "Start.\nCode: hunter2 or so\n");
        await other.pack.write("new.md", "hunter2");
      },
    ],
    [
      "cut it out for another section",
      async (_, other) => {
        await edited(other, "code.md", "Start.\n");
        await edited(other, "new.md", "Code: hunter2\n");
      },
    ],
  ])("the text must be named if the other side has %s", async (_, change) => {
    const sides = await parted(async (pack) => {
      await pack.write("code.md", "Start.\n");
      await pack.append("code.md", "Code: hunter2\n");
    });
    await forget(sides[0].pack, { text: "hunter2" });
    await change(...sides);
    const { pack, storage } = sides[into];
    const merge = (options) => mergePacks(pack, sides[from].pack, { prefer: "both", ...options });
    const before = await snapshot(storage);
    const refusal = await merge().catch((error) => error);
    expect(refusal).toMatchObject({ code: "conflict", reason: "forgotten-text" });
    expect(refusal.message).not.toContain("hunter2");
    expect(await refusalOf(merge({ forgotten: ["hunter3"] }))).toBe("not-found");
    expect(await refusalOf(merge({ forgotten: [" "] }))).toBe("invalid");
    expect(await refusalOf(merge({ forgotten: [], dryRun: true }))).toBe("not refused");
    expect(await snapshot(storage)).toEqual(before);
    await merge({ forgotten: ["hunter2"] });
    expect(await pathsHolding(storage, "hunter2")).toEqual([]);
  });

  test("a prune of all that shows where the sides parted costs neither the old code nor the new", async () => {
    const sides = await parted(async (pack) => {
      for (const code of ["sesame", "hunter2"]) await pack.write("code.md", `Code: ${code}\n`);
    });
    await forget(sides[0].pack, { text: "hunter2" });
    await prune(sides[0]);
    expect(await refusalOf(merged(sides))).toBe("conflict");
    const { pack, storage } = sides[into];
    await mergePacks(pack, sides[from].pack, { forgotten: ["hunter2"] });
    expect(await pathsHolding(storage, "hunter2")).toEqual([]);
    await mergePacks(pack);
    await pack.restore("code.md", (await pack.versions("code.md")).length);
    expect(await pack.read("code.md")).toBe("Code: sesame\n");
  });

  test.each([0, 2])("a prune to %i versions that hides nothing needs no question", async (keep) => {
    const codes = keep ? ["sesame", "abracadabra", "swordfish", "hunter2"] : ["hunter2"];
    const sides = await parted(async (pack) => {
      for (const code of codes) await pack.write("code.md", `Code: ${code}\n`);
    });
    await forget(sides[0].pack, { text: "hunter2" });
    await sides[0].pack.prune({ keep });
    const { pack, storage } = await merged(sides);
    expect(await pathsHolding(storage, "hunter2")).toEqual([]);
    expect(await pathsHolding(storage, "sesame")).toHaveLength(keep ? 1 : 0);
    expect(await pack.read("code.md")).toBe("Code: [forgotten]\n");
  });

  test.each([
    ["has gained a field", line(1, "It is hunter2.", { note: "Kept." }), "not refused"],
    ["was reworded", line(1, "Say hunter2!"), "conflict"],
  ])("a text does not return in a message that %s", async (_, theirs, refusal) => {
    const sides = await parted();
    await edited(sides[0], "messages.jsonl", line(1, "It is hunter2."));
    await edited(sides[1], "messages.jsonl", theirs);
    await forget(sides[0].pack, { text: "hunter2" });
    expect(await refusalOf(merged(sides))).toBe(refusal);
    await mergePacks(sides[into].pack, sides[from].pack, {
      forgotten: refusal === "conflict" ? ["hunter2"] : undefined,
    });
    expect(await pathsHolding(sides[into].storage, "hunter2")).toEqual([]);
  });

  test("a text does not return in a torn line", async () => {
    const sides = await parted();
    for (const side of sides) await edited(side, "messages.jsonl", '{"content":"hunter2 is');
    await forget(sides[0].pack, { text: "hunter2" });
    expect(await pathsHolding((await merged(sides)).storage, "hunter2")).toEqual([]);
  });
});

test.each([
  ["a [forgotten] b", "a two words b", [[], ["two words"]]],
  ["[forgotten]", "all", [[], ["all"]]],
  ["[forgotten][forgotten].", "xy.", undefined],
  ["a [forgotten] b", "a x c", undefined],
  ["a [forgotten] a", "a a a", undefined],
])("%j beside %j", (a, b, expected) => expect(hiddenTexts([a, b])).toEqual(expected));
