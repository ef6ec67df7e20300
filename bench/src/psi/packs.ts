import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORDS = "the tide turns at noon and a grey heron waits by the fuel shed café 港 🌊".split(
  " ",
);

/** Writes a pack whose messages vary in length and script, with its other files under `eras/`. */
export function writePack(path: string, messages: number, files: number): void {
  mkdirSync(join(path, "eras"), { recursive: true });
  const manifest = {
    schemaVersion: "1.1",
    identityName: "Iris",
    sectionInventory: ["identity_prompt.md", "voice.md", "monologue.md", "eras/", "messages.jsonl"],
    injectionOrder: ["identity_prompt.md", "voice.md"],
    sealed: ["monologue.md"],
    messagesFile: "messages.jsonl",
    messageCount: messages,
  };
  writeFileSync(join(path, "manifest.json"), JSON.stringify(manifest, null, 2));
  for (const name of ["identity_prompt.md", "voice.md", "monologue.md"]) {
    writeFileSync(join(path, name), prose(0, 400));
  }
  for (let at = 0; at < files; at++) writeFileSync(join(path, `eras/${at}.md`), prose(at, 20));

  const contents = Array.from({ length: 997 }, (_, at) => prose(at, 2 + (at % 41)));
  for (let first = 0; first < messages; first += 10_000) {
    const lines = Array.from({ length: Math.min(10_000, messages - first) }, (_, at) => {
      const id = first + at;
      const timestamp = new Date(1.79e12 + id * 30_000).toISOString();
      return `${JSON.stringify({ id, timestamp, isUser: id % 2 === 0, content: contents[id % 997] })}\n`;
    });
    appendFileSync(join(path, "messages.jsonl"), lines.join(""));
  }
}

/** Every tenth text goes beyond ASCII. */
function prose(seed: number, words: number): string {
  const choices = seed % 10 === 0 ? WORDS.length : WORDS.length - 3;
  return Array.from({ length: words }, (_, at) => WORDS[(seed + at * 5) % choices]).join(" ");
}
