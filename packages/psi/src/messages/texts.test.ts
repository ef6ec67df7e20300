import { expect, test } from "vitest";
import { textsOf } from "../index.js";

test("every text is given, content first, but not what only files the message", () => {
  const message = {
    id: "claude:1",
    timestamp: "2026-11-03",
    source: "claude",
    conversationId: "c",
    conversationTitle: "Tides",
    content: "See this.",
    attachments: [{ name: "a.txt", content: "High at six" }],
    host: { id: "inner", notes: ["", 3, null, "calm"] },
  };
  expect(textsOf(message).map(({ field, text }) => `${field}=${text}`)).toEqual([
    "content=See this.",
    "conversationTitle=Tides",
    "attachments.0.name=a.txt",
    "attachments.0.content=High at six",
    "host.id=inner",
    "host.notes.3=calm",
  ]);
  expect(textsOf({ source: "A host's own" })).toEqual([{ field: "source", text: "A host's own" }]);
});

test("a text is found at any depth", () => {
  const message = JSON.parse(`{"content":${"[".repeat(100_000)}"deep"${"]".repeat(100_000)}}`);
  expect(textsOf(message)).toEqual([{ field: expect.stringMatching(/^.{100}$/), text: "deep" }]);
});
