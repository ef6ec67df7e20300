// @module-tag sweep
import fc from "fast-check";
import { expect, test } from "vitest";
import { copyPack, diffPacks, editPack, sharePack } from "./edit.js";
import { memoryStorage } from "./index.js";
import { all, CANARY, line, memoryPack, packFiles, refusalOf } from "./testing/packs.js";
import { rawZip } from "./testing/zips.js";
import { zipDestination, zipStorage } from "./zip/index.js";

// For a long run: PILPACK_FUZZ_RUNS=100000 PILPACK_FUZZ_SEED=2 npx vitest run src/pack.test.ts
const { PILPACK_FUZZ_RUNS = 300, PILPACK_FUZZ_SEED = 1 } = process.env;
const RUNS = { numRuns: Number(PILPACK_FUZZ_RUNS), seed: Number(PILPACK_FUZZ_SEED) };
const UNTIMED = 0;

/** Some bytes with a few stretches replaced. */
function damaged(bytes) {
  const pieces = ['"', "\\", "[", "{", "}", "]", ",", "\n", "\0", "null", "1e400", "..", "/"];
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.uint8Array({ maxLength: 2 }));
  const cuts = fc.array(fc.tuple(fc.nat(bytes.length), fc.nat(3), piece), { maxLength: 3 });
  return cuts.map((cuts) =>
    cuts.reduce(
      (whole, [at, length, piece]) =>
        Buffer.concat([whole.subarray(0, at), Buffer.from(piece), whole.subarray(at + length)]),
      Buffer.from(bytes),
    ),
  );
}

/** Every read, each of which may refuse and none of which may throw anything else. */
async function readEverything(pack) {
  const results = [];
  const calls = [
    () => pack.summary(),
    () => pack.sections(),
    () => pack.boot(),
    () => all(pack.search("7q3z")),
    () => all(pack.messages()),
    () => pack.lastMessages(2),
    () => diffPacks(memoryPack().pack, pack),
    () => sharePack(pack, zipDestination(new WritableStream())),
  ];
  for (const call of calls) await refusalOf(call().then((result) => results.push(result)));
  return JSON.stringify([results, await pack.validate()]);
}

const FILES = packFiles(
  { sealed: ["x.md"], messagesFile: "m.jsonl", messageCount: 2, mediaReference: "../a.media" },
  { "m.jsonl": line(1) + line(2, "é"), "x.md": "X" },
);

test("damaged manifests and messages give results or our own errors", { timeout: UNTIMED }, () =>
  fc.assert(
    fc.asyncProperty(
      damaged(FILES["manifest.json"]),
      damaged(FILES["m.jsonl"]),
      async (manifest, messages) => {
        const pack = editPack(
          memoryStorage({ ...FILES, "manifest.json": manifest, "m.jsonl": messages }),
        );
        await readEverything(pack);
        if (
          (await refusalOf(pack.appendMessages([{ isUser: true, content: "Hi" }]))) ===
          "not refused"
        ) {
          expect((await pack.lastMessages(1)).messages[0].content).toBe("Hi");
        }
      },
    ),
    RUNS,
  ),
);

test("a damaged zip gives the right text or our own errors", { timeout: UNTIMED }, async () => {
  const zip = new Uint8Array(await rawZip(Object.entries(FILES)).arrayBuffer());
  const use = async (bytes) => {
    const pack = editPack(await zipStorage(new Blob([bytes])));
    await refusalOf(pack.read("prompt.md").then((text) => expect(text).toBe("I am Iris.\n")));
    await copyPack(pack, zipDestination(new WritableStream()));
  };
  await fc.assert(
    fc.asyncProperty(damaged(zip), async (bytes) => void (await refusalOf(use(bytes)))),
    RUNS,
  );
});

test(
  "no path, link or edit short of unsealing brings sealed text to light",
  { timeout: UNTIMED },
  () => {
    const name = fc.constantFrom(
      "a",
      "b",
      "A",
      "d",
      "s",
      "x.md",
      "X.md.",
      "..",
      ".",
      "",
      "iris.psi",
      "in.psi",
      "x.md~",
    );
    const path = fc
      .tuple(fc.array(name, { minLength: 1, maxLength: 3 }), fc.constantFrom("/", "\\"))
      .map(([names, slash]) => names.join(slash));
    const links = fc.dictionary(
      fc.constantFrom("a", "b", "d/a", "s/a", "in.psi/a"),
      fc.oneof(
        path.map((link) => ({ link: link || "." })),
        fc.constantFrom({ hardLink: "x.md" }, { hardLink: "s/x.md" }, { hardLink: "prompt.md" }),
      ),
    );
    const method = fc.constantFrom(
      "read",
      "write",
      "append",
      "remove",
      "restore",
      "seal",
      "setBootOrder",
    );
    const steps = fc.array(fc.tuple(method, path, fc.boolean()), { maxLength: 5 });
    const secrets = {
      "x.md": CANARY,
      "s/x.md": CANARY,
      "d/open.md": "Open.",
      "in.psi/manifest.json": '{"sealed":["x.md"]}',
      "in.psi/x.md": CANARY,
    };
    const property = fc.asyncProperty(links, steps, async (links, steps) => {
      const { pack } = memoryPack({ sealed: ["x.md", "s/"] }, { ...secrets, ...links });
      for (const [method, path, history] of steps) {
        const given = {
          write: [path, "New.", { history }],
          append: [path, "More."],
          remove: [path, { history }],
          setBootOrder: [[path]],
        };
        await refusalOf(
          pack[method](...(given[method] ?? [path])).then((result) =>
            expect(String(result)).not.toContain(CANARY),
          ),
        );
        expect(await readEverything(pack)).not.toContain(CANARY);
      }
    });
    return fc.assert(property, RUNS);
  },
);
