import { memoryStorage } from "@pilpack/psi";
import { editPack } from "@pilpack/psi/edit";
import { expect, test } from "vitest";
// eslint-disable-next-line no-restricted-imports -- Test data is not among a package's exports.
import { line, packFiles, rawText } from "../../../packages/psi/src/testing/packs.js";
import { serving } from "./testing/clients.js";

const LONG =
  "The spring tides come two days after the full moon, and the bar dries for an hour then.";

function recording(keys = {}, text = "") {
  const storage = memoryStorage(
    packFiles({ messagesFile: "m.jsonl", ...keys }, { "m.jsonl": text }),
  );
  const pack = editPack(storage);
  const connect = async () => {
    const { call } = await serving(pack);
    return async (contents, rest) => {
      const messages = contents.map((content) => ({ speaker: "user", content }));
      return (await call("record_messages", { messages, ...rest })).text;
    };
  };
  const stored = async () =>
    (await rawText(storage, "m.jsonl")).match(/.+/g).map((text) => JSON.parse(text).content);
  return { connect, stored };
}

test.each([
  ["a retry", ["a b", "a b"], "a b"],
  ["a retry with more", ["a b", "a b c", "c d"], "a b c d"],
  ["a late retry", ["LONG", "b", "LONG"], "LONG b"],
  ["a short word that comes up again", ["yes", "b", "yes"], "yes b yes"],
  ["a word said twice in one call", ["yes yes", "yes yes"], "yes yes"],
])("%s is stored as it was said, sealed or not", async (_name, calls, expected) => {
  const contents = (words) => words.split(" ").map((word) => word.replace("LONG", LONG));
  for (const sealed of [[], ["m.jsonl"]]) {
    const { connect, stored } = recording({ sealed });
    const record = await connect();
    await Promise.all(calls.map((words) => record(contents(words))));
    expect(await stored()).toEqual(contents(expected));
  }
});

test("a retry on a new connection gets the same ids, and a true repeat has a way in", async () => {
  const { connect, stored } = recording();
  const first = await (await connect())(["Knock"]);
  const record = await connect();
  const second = await record(["Knock"]);
  expect(second).toContain(first);
  expect(await stored()).toEqual(["Knock"]);
  const again = { again_after: /again_after "(.*)"/.exec(second)[1] };
  await record(["Knock"], again);
  await record(["Knock"], again);
  expect(await stored()).toEqual(["Knock", "Knock"]);
});

test("what was said on another day is said again", async () => {
  const { connect, stored } = recording({}, line(1, LONG, { timestamp: "2020-01-01" }));
  await (
    await connect()
  )([LONG]);
  expect(await stored()).toEqual([LONG, LONG]);
});

test("a guess at a sealed message is not confirmed", async () => {
  const timestamp = new Date().toISOString();
  const { connect } = recording({ sealed: ["m.jsonl"] }, line(1, "Secret", { timestamp }));
  expect(await (await connect())(["Secret"])).toMatch(/^Recorded, with the ids [\w-]{36}\.$/);
});
