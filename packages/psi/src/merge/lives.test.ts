// @module-tag sweep
import fc from "fast-check";
import { expect, test } from "vitest";
import { forget } from "../forget/index.js";
import { edited, parted, said, textsOf, twin } from "../testing/lives.js";
import { pathsHolding, rawText, snapshot } from "../testing/packs.js";
import { mergePacks } from "./index.js";

const ADDITIONS = [
  "message",
  "custody",
  "append",
  "think",
  "picture",
  "forget message",
  "forget text",
  "meet",
];
const CHANGES = [...ADDITIONS, "rewrite", "rethink", "restore", "remove", "move", "order", "seal"];
const lives = (deeds) =>
  fc.array(fc.record({ side: fc.nat(1), deed: fc.constantFrom(...deeds), pick: fc.nat(20) }), {
    maxLength: 28,
    size: "max",
  });
// SEED and LIVES make a longer search.
const RUNS = { seed: Number(process.env.SEED ?? 32), numRuns: Number(process.env.LIVES ?? 60) };

/** Lives the steps. Every word that is written is new, so that it can be followed. */
async function live(steps, prefer) {
  const sides = await parted();
  const [words, forgotten] = [[], []];
  for (const [at, { side, deed, pick }] of steps.entries()) {
    const { pack, storage } = sides[side];
    const word = `<w${at}>`;
    const name = ["facts.md", "eras/a.md", "eras/b.md"][pick % 3];
    const old = words[pick % words.length];
    const writing = async (change) => void (await change, words.push(word));
    const forgetting = async (target) => {
      // A copy can only forget what it holds, and only where it is open.
      const { sections, unreached } = await forget(pack, target, { dryRun: true });
      const isSealed = steps.some((step) => step.deed === "seal") || unreached.length > 1;
      if (sections.length === 0 || isSealed) return;
      await forget(pack, target);
      forgotten.push(old);
    };
    const deeds = {
      message: () => writing(pack.appendMessages([said(`id${at}`, at + 1, `I say ${word} now.`)])),
      custody: () => writing(pack.recordCustody(`Held by ${word}.`, new Date(1000 * (at + 1)))),
      append: () => writing(pack.append(name, `Line ${at} has ${word}.\n`)),
      think: () => writing(pack.append("monologue.md", `${word}\n`)),
      picture: () => writing(pack.addMedia(`${at}.png`, Buffer.from(word))),
      "forget message": () => old && forgetting({ message: `id${old.slice(2, -1)}` }),
      "forget text": () => old && forgetting({ text: old }),
      meet: () => mergePacks(pack, sides[1 - side].pack, { prefer }),
      rewrite: async () => {
        const lines = (await pack.read(name)).split(/(?<=\n)/);
        await writing(
          pack.write(name, lines.with(pick % lines.length, `Line ${at} is ${word}.\n`).join("")),
        );
      },
      rethink: async () =>
        writing(pack.write("monologue.md", `${word}\n${await rawText(storage, "monologue.md")}`)),
      restore: () => pack.restore(name),
      remove: () => pack.remove(name),
      move: () => pack.move(name, `moved/${at}.md`),
      order: () => pack.setBootOrder(["prompt.md", name]),
      seal: () => pack.seal(name),
    };
    await Promise.resolve(deeds[deed]()).catch((error) => {
      if (deed === "meet" || !["not-found", "sealed"].includes(error.code)) throw error;
    });
  }
  return { sides, words, forgotten };
}

async function expectOneLife({ sides: [a, b], words, forgotten }, prefer, isKept) {
  const [a2, b2] = [await twin(a), await twin(b)];
  await mergePacks(a.pack, b.pack, { prefer: prefer?.[0] });
  await mergePacks(b2.pack, a2.pack, { prefer: prefer?.[1] });
  expect(await textsOf(b2)).toEqual(await textsOf(a));
  for (const { storage } of [a, b2]) {
    for (const word of words) {
      const paths = await pathsHolding(storage, word);
      if (forgotten.includes(word)) expect(paths, word).toEqual([]);
      else expect(paths.some(isKept), word).toBe(true);
    }
  }
  const once = await snapshot(a.storage.parent);
  await mergePacks(a.pack, b.pack);
  await mergePacks(a.pack);
  expect(await snapshot(a.storage.parent)).toEqual(once);
  await mergePacks(b.pack, a.pack);
  expect(await textsOf(b)).toEqual(await textsOf(a));
  const findings = (await a.pack.validate()).filter(({ severity }) => severity !== "note");
  expect(findings.filter(({ code }) => !/sealed/.test(code))).toEqual([]);
}

test(
  "two lives of additions merge with no question, and lose only what was forgotten",
  { timeout: 600_000 },
  async () => {
    const isCurrent = (path) => !path.startsWith(".psi-history");
    await fc.assert(
      fc.asyncProperty(lives(ADDITIONS), async (steps) =>
        expectOneLife(await live(steps), undefined, isCurrent),
      ),
      RUNS,
    );
  },
);

test(
  "no editor or prune brings back a forgotten text, or costs another",
  { timeout: 600_000 },
  async () => {
    const deeds = ["append", "add", "reword", "rewrite", "forget", "prune", "restore"];
    const property = fc.asyncProperty(lives(deeds), async (steps) => {
      const words = ["w0x"];
      const sides = await parted((pack) => pack.append("facts.md", "Line 0 has w0x.\n"));
      const forgotten = new Set();
      const isHeld = async (word, holders = sides) =>
        (await Promise.all(holders.map(({ storage }) => pathsHolding(storage, word)))).flat()
          .length > 0;
      for (const [at, { side, deed, pick }] of steps.entries()) {
        const { pack } = sides[side];
        const lines = (await pack.read("facts.md")).split(/(?<=\n)/);
        const withLine = (line) => lines.with(pick % lines.length, line).join("");
        const fresh = () => `Line ${at + 1} has ${words[words.push(`w${at + 1}x`) - 1]}.\n`;
        const old = words[pick % words.length];
        const backwards = lines[pick % lines.length].trim().split(" ").reverse().join(" ");
        await {
          append: () => pack.append("facts.md", fresh()),
          add: () => edited(sides[side], "facts.md", lines.join("") + fresh()),
          reword: () => edited(sides[side], "facts.md", withLine(`So ${backwards} then\n`)),
          rewrite: () => pack.write("facts.md", withLine(fresh())),
          forget: async () =>
            (await isHeld(old, [sides[side]])) && forgotten.add(old) && forget(pack, { text: old }),
          prune: () => pack.prune({ keep: pick % 2 }),
          restore: async () =>
            (await pack.versions("facts.md"))[0]?.back === 1 && pack.restore("facts.md"),
        }[deed]();
      }
      const held = [];
      for (const word of words) if (await isHeld(word)) held.push(word);
      const merge = (forgotten) =>
        mergePacks(sides[0].pack, sides[1].pack, { prefer: "both", forgotten });
      await merge().catch((error) => {
        if (error.reason !== "forgotten-text") throw error;
        return merge(held.filter((word) => forgotten.has(word)));
      });
      for (const word of held)
        expect(await isHeld(word, [sides[0]]), word).toBe(!forgotten.has(word));
    });
    await fc.assert(property, RUNS);
  },
);

test(
  "any two lives merge to one text, with the rest in the history",
  { timeout: 600_000 },
  async () => {
    await fc.assert(
      fc.asyncProperty(lives(CHANGES), async (steps) =>
        expectOneLife(await live(steps, "ours"), ["ours", "theirs"], Boolean),
      ),
      RUNS,
    );
  },
);
