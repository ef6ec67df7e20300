import { memoryStorage, openPack } from "@pilpack/psi";
import { recall } from "@pilpack/psi/recall";

/** Messages, and questions with the ids of the messages that answer each. */
export interface Conversation {
  messages: object[];
  questions: { question: string; evidence: unknown[] }[];
}

/** For each question, the share of its evidence among the first ten hits. It runs in a browser too. */
export async function sharesFound(conversations: Conversation[]): Promise<number[][]> {
  const all = [];
  for (const { messages, questions } of conversations) {
    const manifest = { schemaVersion: "1.1", messagesFile: "messages.jsonl" };
    const files = {
      "manifest.json": JSON.stringify(manifest),
      "messages.jsonl": messages.map((message) => JSON.stringify(message)).join("\n"),
    };
    const pack = openPack(memoryStorage(files));
    const shares = [];
    for (const { question, evidence } of questions) {
      const ids = (await recall(pack, question)).map(({ message }) => message?.id);
      shares.push(evidence.filter((id) => ids.includes(id)).length / evidence.length);
    }
    all.push(shares);
  }
  return all;
}
