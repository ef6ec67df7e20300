import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A kind of made-up past. */
export interface PastShape {
  messages: number;
  /** The words of an average message. */
  words: number;
  chinese?: boolean;
}

const VOCABULARY = 60_000;
const SYLLABLES = "ba re mi to lu ken sor da fi gal ne po ché ver tin ow ast ul".split(" ");
const ENDINGS = ["", "", "s", "ed", "ing"];
const SECTIONS = 50;

/** The word of a rank in the vocabulary. The commonest are the shortest. */
export function wordAt(rank: number, chinese = false): string {
  if (chinese) return String.fromCharCode(0x4e00 + (rank % 3001), 0x4e00 + (rank % 2003));
  let word = "";
  for (let rest = rank; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    word += SYLLABLES[rest % SYLLABLES.length]!;
  }
  return word + ENDINGS[rank % ENDINGS.length]!;
}

/** Writes a pack whose words follow Zipf's law, in conversations that overlap in time. */
export function writePast(path: string, { messages, words, chinese }: PastShape): string {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) => wordAt(rank, chinese));
  const prose = (length: number): string =>
    Array.from({ length }, () => vocabulary[Math.floor(VOCABULARY ** random())]).join(
      chinese ? "" : " ",
    );

  mkdirSync(join(path, "eras"), { recursive: true });
  const manifest = {
    schemaVersion: "1.1",
    identityName: "Iris",
    sectionInventory: ["eras/", "messages.jsonl"],
    injectionOrder: [],
    messagesFile: "messages.jsonl",
    messageCount: messages,
  };
  writeFileSync(join(path, "manifest.json"), JSON.stringify(manifest));
  for (let at = 0; at < SECTIONS; at++) {
    const paragraphs = Array.from({ length: 10 }, () => prose(50));
    writeFileSync(join(path, `eras/${at}.md`), paragraphs.join("\n\n"));
  }
  const lines: string[] = [];
  for (let id = 0; id < messages; id++) {
    const message = {
      id,
      timestamp: new Date(1.7e12 + id * 60_000).toISOString(),
      isUser: id % 2 === 0,
      content: prose(Math.ceil(2 * words * random())),
      conversationId: `${Math.floor(id / 60)}-${id % 3}`,
    };
    if (lines.push(`${JSON.stringify(message)}\n`) === 10_000 || id === messages - 1) {
      appendFileSync(join(path, "messages.jsonl"), lines.splice(0).join(""));
    }
  }
  return path;
}
