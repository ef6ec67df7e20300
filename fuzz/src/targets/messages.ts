import { Buffer, isUtf8 } from "node:buffer";
import { memoryStorage, PsiError } from "@pilpack/psi";
import { editPack } from "@pilpack/psi/edit";
import { fromText, toText } from "../bytes.js";
import { CASES } from "../fixtures.js";
import { jsonTokens, strictJson } from "../json-tokens.js";
import { all, manifestWith, attemptOnPack } from "../pack-invariants.js";
import { hold, same } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

const MANIFEST = manifestWith({ messagesFile: "messages.jsonl" });
const ADDED = { id: "new", timestamp: "2026-10-14T09:00:00Z", isUser: true, content: "Hello." };

/** How many lines are JSON objects, found the slow and obvious way. */
function countOf(input: Uint8Array): number {
  const lines = Buffer.from(input).toString("latin1").split("\n");
  return lines
    .map((line) => Buffer.from(line, "latin1"))
    .map((line) => (isUtf8(line) ? strictJson(toText(line).trim()) : undefined))
    .filter((value) => value instanceof Object && !Array.isArray(value)).length;
}

async function probe(input: Uint8Array): Promise<string> {
  const files = { "manifest.json": MANIFEST, "self.md": "I am Wren.", "messages.jsonl": input };
  const pack = editPack(memoryStorage(files, "wren.psi"));
  const streamed = async (): Promise<unknown[]> =>
    (await all(pack.messages())).flatMap(({ messages }) => messages);

  const messages = await streamed();
  same("every line that is an object is a message", messages.length, countOf(input));
  same(
    "the end reads as the whole does",
    (await pack.lastMessages(2)).messages,
    messages.slice(-2),
  );
  const findings = await pack.validate();
  // A file that ends in one NUL is taken for UTF-16, to which nothing is appended.
  if (input.at(-1) === 0) return "not-text";
  // So is one that starts as UTF-16 does, and nothing is appended to a JSON array either.
  const refusal = await attemptOnPack(pack.appendMessages([ADDED]));
  if (refusal instanceof PsiError) {
    const isReported = findings.some(({ message }) => /is (UTF-16|a JSON array)/.test(message));
    hold(isReported, "only a file that validation rejects whole is refused", refusal);
    return refusal.code;
  }
  same("appending adds one message and spoils none", await streamed(), [...messages, ADDED]);
  return findings[0]?.code ?? ACCEPTED;
}

/** The lines of a conversation record. */
export const target: Target = {
  seeds: CASES.flatMap(({ id, pack }) => {
    const text = pack?.files["messages.jsonl"];
    return typeof text === "string" ? { name: id, bytes: fromText(text), probe } : [];
  }),
  tokens: jsonTokens(["id", "timestamp", "isUser", "content", "\n", "\r", "2026-02-29T24:00Z"]),
};
