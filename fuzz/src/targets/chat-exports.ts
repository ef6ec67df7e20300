import { importSeed } from "../import-invariants.js";
import { jsonTokens } from "../json-tokens.js";
import type { Target } from "../target.js";

const turn = (parent: string | null, role: string, content: object): object => ({
  parent,
  message: { author: { role }, create_time: 1.7e9, content: { content_type: "text", ...content } },
});

const CHATGPT = {
  id: "c",
  title: "Tides",
  current_node: "c",
  mapping: {
    a: turn(null, "user", {
      content_type: "user_editable_context",
      user_instructions: "Be brief.",
    }),
    b: turn("a", "user", { parts: ["When is high tide at the old harbour, and how high is it?"] }),
    c: turn("b", "assistant", { parts: ["At noon, by the table.\ue200cite\ue202turn0\ue201"] }),
  },
};

const CLAUDE = {
  uuid: "c",
  chat_messages: [
    { uuid: "a", sender: "human", created_at: "2025-01-01T00:00:01Z", text: "When is high tide?" },
    {
      parent_message_uuid: "a",
      sender: "assistant",
      content: [{ type: "text", text: "<antThinking>Look it up.</antThinking>At noon." }],
    },
  ],
};

const SILLYTAVERN = [
  { character_name: "Wren", create_date: "2024-7-12@01h31m37s", chat_metadata: {} },
  {
    name: "Sam",
    is_user: true,
    send_date: "June 19, 2023 2:20pm",
    mes: "When?",
    extra: { image: "data:image/gif;base64,R0lGODlh", file: { name: "a", text: "Six." } },
  },
  { name: "Wren", is_user: false, send_date: 1.7e12, mes: "At noon.", swipes: ["At noon.", "No."] },
];

/** The conversations of ChatGPT, Claude and SillyTavern. */
export const target: Target = {
  seeds: [
    importSeed("chatgpt", [CHATGPT]),
    importSeed("chatgpt, wrapped", { conversations: [CHATGPT] }),
    importSeed("claude", [CLAUDE, { conversations_memory: "Sails on Sundays." }]),
    importSeed("claude, documents", [
      {
        name: "Boat",
        docs: [{ filename: "hull.md", content: "Larch." }],
        memory_files: [{ path: "/a/b.md", content: "Sam." }],
      },
    ]),
    importSeed("sillytavern", SILLYTAVERN.map((line) => JSON.stringify(line)).join("\n")),
  ],
  tokens: jsonTokens(["mapping", "parent", "parts", "content", "mes", "__proto__", "<think>"]),
};
