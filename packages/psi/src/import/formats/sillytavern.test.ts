import { expect, test } from "vitest";
import { CANARY } from "../../testing/packs.js";
import { importPack } from "../index.js";
import { imported, jsonLines, png, sourceOf } from "../testing/sources.js";

const HEADER = { user_name: "Sam", character_name: "unused", chat_metadata: {} };
const say = (mes, is_user = false, rest = {}) => ({
  name: is_user ? "Sam" : "Wren",
  is_user,
  send_date: "June 19, 2023 2:20pm",
  mes,
  ...rest,
});

test.each([
  ["2023-06-19T16:20:00+02:00", "2023-06-19T14:20:00.000Z"],
  ["2023-06-19T14:20:00", "2023-06-19T14:20:00.000Z"],
  [1_687_184_400_000, "2023-06-19T14:20:00.000Z"],
  ["1687184400000", "2023-06-19T14:20:00.000Z"],
  ["June 19, 2023 2:20pm", "2023-06-19T14:20:00.000Z"],
  ["June 19, 2023 12:05am", "2023-06-19T00:05:00.000Z"],
  ["2024-7-12@01h31m37s", "2024-07-12T01:31:37.000Z"],
  ["2024-6-5 @14h 56m 50s 682ms", "2024-06-05T14:56:50.682Z"],
])("the date %j is %s", async (send_date, timestamp) => {
  const { messages } = await imported({ "a.jsonl": jsonLines(say("Hi", false, { send_date })) });
  expect(messages[0].timestamp).toBe(timestamp);
});

test("a chat names its character, and keeps repeats and the shown swipe only", async () => {
  const chat = jsonLines(
    HEADER,
    say(`<think>${CANARY}</think>\nHi`, false, {
      swipes: ["Hi", CANARY],
      extra: { reasoning: CANARY },
    }),
    say("Go on", true),
    say("Go on", true),
    say(CANARY, false, { is_system: true, name: "SillyTavern System" }),
  );
  const { report, said, everything } = await imported({ "a.jsonl": `\uFEFF${chat}{"mes` }, {});
  expect(report.identityName).toBe("Wren");
  expect(said).toEqual(["Hi", "Go on", "Go on"]);
  expect(everything).not.toContain(CANARY);
  expect(report.skipped).toContainEqual({ reason: "bad-line", count: 1, names: ["a.jsonl:6"] });
});

test("a branch adds only its own messages, and a renamed chat none", async () => {
  const start = [say("Hi"), say("Hello", true)];
  const main = jsonLines(HEADER, ...start, say("Left"));
  const { messages, pack } = await imported({
    "Branch #1.jsonl": jsonLines({ chat_metadata: { main_chat: "main" } }, ...start, say("Right")),
    "main.jsonl": main,
  });
  expect(messages.map((m) => `${m.conversationTitle}: ${m.content}`)).toEqual([
    "main: Hi",
    "main: Hello",
    "main: Left",
    "Branch #1: Right",
  ]);
  expect((await importPack(sourceOf({ "main (1).jsonl": main }), pack)).messages).toBe(0);
});

test("the id of a message never changes, since packs hold it", async () => {
  const { messages } = await imported({ "a.jsonl": jsonLines(say("Hi")) });
  expect(messages[0].id).toMatchInlineSnapshot(`"sillytavern:998e2b061a373fe7:1"`);
});

test("a card's folder can be imported again for its new chats, but not into another's pack", async () => {
  const card = { name: "Wren", description: "A bird.", first_mes: "Hi" };
  const { pack } = await imported({ "w.json": card, "a.jsonl": jsonLines(say("Hi")) });
  const later = {
    "w.json": { ...card, description: "Changed." },
    "a.jsonl": jsonLines(say("Hi"), say("More")),
  };
  expect((await importPack(sourceOf(later), pack)).messages).toBe(1);
  expect(await pack.read("identity_prompt.md")).toBe("A bird.\n");
  await pack.setKey("identityName", "Other");
  await expect(importPack(sourceOf(later), pack)).rejects.toThrow("A persona makes a new pack");
});

test("turns that were hidden from the model are kept, and the program's own are not", async () => {
  const hidden = { is_system: true };
  const chat = jsonLines(
    say("Teal", true, hidden),
    say("Fine", false, hidden),
    say(CANARY, false, { ...hidden, extra: { type: "help" } }),
    say(CANARY, false, { ...hidden, extra: { tool_invocations: [] } }),
  );
  const { said, skipped } = await imported({ "a.jsonl": chat });
  expect(said).toEqual(["Teal", "Fine"]);
  expect(skipped).toEqual({ hidden: 2 });
});

test("a profile's pictures, files, note and summary are kept, once", async () => {
  const picture = png({});
  const profile = {
    "me/chats/Wren/a.jsonl": jsonLines(
      { chat_metadata: { note_prompt: "Seasick." } },
      say("Boat", true, {
        extra: { image: `data:image/png;base64,${picture.toString("base64")}` },
      }),
      say("Dock", true, {
        extra: {
          media: [{ url: "/user/images/Wren/a%20b.png" }, { url: "/user/images/gone.png" }],
        },
      }),
      say("", true, {
        extra: {
          file: { name: "a.txt", text: "Six" },
          files: [{ name: "b.txt", url: "/user/files/1.txt" }],
        },
      }),
      say("Lovely", false, { extra: { memory: "Has a boat.", file: { url: "settings.json" } } }),
    ),
    "me/user/images/Wren/a b.png": picture,
    "me/user/files/1.txt": "Seven",
    "me/settings.json": CANARY,
  };
  const { messages, pack, skipped, files } = await imported(profile);
  expect(messages.map(({ media, attachments }) => media ?? attachments)).toEqual([
    [expect.stringMatching(/^\w+\.png$/)],
    [expect.stringMatching(/^\w+-a b\.png$/)],
    [
      { name: "a.txt", content: "Six" },
      { name: "b.txt", content: "Seven" },
    ],
    [{ name: "Summary", content: "Has a boat." }],
  ]);
  expect(files[`../ada.media/${messages[0].media[0]}`]).toEqual(picture);
  expect(await pack.read("sillytavern-notes.md")).toBe("Seasick.\n");
  expect(skipped).toEqual({ "missing-file": 2, "other-file": 1 });
  expect(await importPack(sourceOf(profile), pack)).toMatchObject({
    messages: 0,
    pictures: 0,
    sections: [],
  });
});

test.each(["\r\n", "\r"])("lines may end with %j", async (ending) => {
  const chat = jsonLines(HEADER, say("Hi"), say("Hello", true)).replaceAll("\n", ending);
  expect((await imported({ "a.jsonl": chat })).said).toEqual(["Hi", "Hello"]);
});
