import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";

/** A Definition that the playground has never seen. */
export const TIDES_DOCUMENT = {
  pil: 0,
  definition: "tides",
  version: 3,
  fields: [
    { name: "n", type: "U32" },
    { name: "port", type: "STRING" },
    { name: "turn", type: "STRING", values: ["ebb", "flood"] },
    { name: "remark", type: "STRING" },
  ],
};

/** Its codec. */
export const tides = define(TIDES_DOCUMENT);

/** Records that are numbered, share a port, and have a literal in every third. */
export function tideRecords(count) {
  const turns = ["ebb", "flood", "slack"];
  return Array.from({ length: count }, (_, n) => ({
    n,
    port: "Wick",
    turn: turns[n % 3],
    remark: `tide ${n}`,
  }));
}

/** Those records as a PAC. */
export const tidePac = (count) => pack(tides, tideRecords(count));

/** The files of a pack in `folder`, whose manifest lists all of them. */
export function packOf(folder, files, manifest = {}) {
  const sectionInventory = Object.keys(files);
  const whole = {
    "manifest.json": JSON.stringify({
      schemaVersion: "1.1",
      identityName: "Wren",
      sectionInventory,
      injectionOrder: sectionInventory.slice(0, 1),
      formatExtension: ".psi",
      ...manifest,
    }),
    ...files,
  };
  return Object.fromEntries(
    Object.entries(whole).map(([name, text]) => [`${folder}/${name}`, text]),
  );
}

/** A line of a messages file. The user has the even ones. */
export function messageLine(id, content) {
  const timestamp = new Date(Date.UTC(2026, 0, 1) + id * 60_000).toISOString();
  return `${JSON.stringify({ id, timestamp, isUser: id % 2 === 0, content })}\n`;
}

/** A pack whose messages are numbered, and of many lengths. */
export function talkativePack(messageCount) {
  const content = (id) => `Message ${id}. ${"The glass is falling. ".repeat((id * 7) % 13)}`;
  const messages = Array.from({ length: messageCount }, (_, id) =>
    messageLine(id, content(id)),
  ).join("");
  const manifest = { messagesFile: "messages.jsonl", messageCount };
  return packOf("long.psi", { "self.md": "# Wren", "messages.jsonl": messages }, manifest);
}
