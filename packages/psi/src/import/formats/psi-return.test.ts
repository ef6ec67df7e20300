import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryPack } from "../../testing/packs.js";
import { importPack } from "../index.js";
import { countsOf, imported, sourceOf } from "../testing/sources.js";

const BODY = "## What happened\nWe talked & laughed.\n\nWhat I learned\n[nothing yet]";
const block = (body = BODY, attributes = 'soul="Iris" from="chat.example"') =>
  `<<<PSI-RETURN ${attributes}>>>\n${body}\n<<<END PSI-RETURN>>>\n`;
const NAME = "2026-11-03-return-from-chat.example.md";
const paste = (text, pack) => importPack(sourceOf({ pasted: text }), pack);

beforeEach(() => void vi.setSystemTime("2026-11-03T12:00:00Z"));
afterEach(() => void vi.useRealTimers());

test.each([
  ["with chat around it", `Here you go:\n\n${block()}Bye!`],
  ["with CRLF and a byte-order mark", `\uFEFF${block().replaceAll("\n", "\r\n")}`],
  ["in other case", block().replaceAll("PSI-RETURN", "psi-Return").replace("Iris", "IRIS")],
  ["with curly quotes", block(BODY, "soul=“Iris” from=‘chat.example’")],
  ["with no quotes", block(BODY, "from=https://chat.example/ soul=Iris")],
  [
    "escaped as HTML",
    block().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  ],
])("a block %s is stored, listed and not booted", async (_how, text) => {
  const { pack } = memoryPack();
  await paste(text, pack);
  expect(await pack.read(NAME)).toBe(`${BODY}\n`);
  expect((await pack.boot()).text).toBe("I am Iris.\n");
  expect(await pack.validate()).toEqual([]);
});

test("blocks keep their order, come home once, and are reported if unclosed or blank", async () => {
  const { pack } = memoryPack();
  const blank = block("# What happened\n[what happened]\n**What I want to keep:** (anything)");
  const text = `${block("One")}<<<PSI-RETURN soul="Iris">>>Cut${blank}${block("Two")}`;
  expect(countsOf(await paste(text, pack))).toEqual({ "unclosed-block": 1, "empty-block": 1 });
  await paste(block("Three"), pack);
  expect(await pack.read(NAME)).toBe("One\n\nTwo\n\nThree\n");
  vi.setSystemTime("2026-11-04T12:00:00Z");
  expect((await paste(text, pack)).sections).toEqual([]);
  await expect(paste(blank, pack)).rejects.toThrow("nothing filled in");
});

test("another identity's block is refused, and a site cannot choose the path", async () => {
  await expect(paste(block(BODY, 'soul="Ada"'), memoryPack().pack)).rejects.toThrow(
    'belongs to "Ada"',
  );
  const { report } = await imported({ a: block(BODY, 'soul="Mary Ann" from="../../x y"') }, {});
  expect(report.identityName).toBe("Mary Ann");
  expect(report.sections).toEqual([{ name: "2026-11-03-return-from-x-y.md", booted: false }]);
});

test("text around the blocks is reported", async () => {
  const report = await paste(`${block()}Bye!`, memoryPack().pack);
  expect(countsOf(report)).toEqual({ "around-block": 1 });
});
