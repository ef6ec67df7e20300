import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { EditablePack } from "@pilpack/psi/edit";
import { openPath } from "@pilpack/psi/node";
import { inNewProcess, inTemporaryFolder } from "../measure/process.js";
import { timeInTurns } from "../measure/time.js";
import { byteSize, count, duration, withSpread, type Table } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const WORDS = "the tide turns at noon and a grey heron waits by the fuel shed café 港 🌊".split(
  " ",
);

/** Calls whose cost must not grow with the pack. */
const CALLS: Record<string, (pack: EditablePack) => Promise<unknown>> = {
  "Open and boot": async (pack) => assert.equal((await pack.boot()).sections.length, 2),
  "Read the last 50 messages": async (pack) =>
    assert.equal((await pack.lastMessages(50)).messages.length, 50),
  "Append a message, synced": (pack) => pack.appendMessages([{ isUser: true, content: "Fog?" }]),
};

/** A large pack beside a tiny one, and its messages streamed beside `readline`. */
export function run({ quick, runs }: Options): Promise<Findings> {
  const messages = quick ? 100_000 : 1_000_000;
  return inTemporaryFolder(async (folder) => {
    const tiny = writePack(join(folder, "tiny.psi"), 100);
    const large = writePack(join(folder, "large.psi"), messages);
    const streaming = await timeStreaming(large, messages, runs);
    const rows = [];
    for (const [work, call] of Object.entries(CALLS)) {
      const contenders = [tiny, large].map((path) => ({
        name: path,
        run: async () => call(await openPath(path)),
        check: async () => assert.deepEqual(await (await openPath(tiny)).validate(), []),
      }));
      const samples = await timeInTurns(contenders, { sample: 40, warmUps: 3, rounds: 7 });
      rows.push([work, ...Object.values(samples).map((times) => withSpread(times, duration))]);
    }
    assert.ok((await (await openPath(tiny)).summary()).messageCount! > 100);
    const header = [
      "Call",
      "100 messages",
      `${count(messages)} messages, ${count(messages / 100)} files`,
    ];
    return { tables: [{ header, rows }, streaming] };
  });
}

async function timeStreaming(path: string, messages: number, runs: number): Promise<Table> {
  const readers = [
    { name: "`pack.messages()`", read: streamOurs, times: [] as number[], memory: 0 },
    { name: "`readline` and `JSON.parse`", read: streamLines, times: [] as number[], memory: 0 },
  ];
  for (let run = 0; run < runs; run++) {
    for (const reader of readers) {
      const { result, nanoseconds, memory } = await inNewProcess(
        import.meta.url,
        reader.read,
        path,
      );
      assert.equal(result, messages / 2);
      reader.times.push(nanoseconds);
      reader.memory = Math.max(reader.memory, memory);
    }
  }
  return {
    header: [`Reading ${count(messages)} messages`, "Time", "Memory"],
    rows: readers.map(({ name, times, memory }) => [
      name,
      withSpread(times, duration),
      byteSize(memory),
    ]),
  };
}

export async function streamOurs(path: string): Promise<number> {
  let fromUser = 0;
  for await (const { messages } of (await openPath(path)).messages()) {
    for (const message of messages) if (message.isUser) fromUser++;
  }
  return fromUser;
}

export async function streamLines(path: string): Promise<number> {
  let fromUser = 0;
  // Events are readline's quickest interface: `for await` costs it a promise for each line.
  const lines = createInterface({ input: createReadStream(join(path, "messages.jsonl")) });
  lines.on(
    "line",
    (line) => (fromUser += Number((JSON.parse(line) as { isUser: boolean }).isUser)),
  );
  await once(lines, "close");
  return fromUser;
}

/** A pack whose messages vary in length and script, with a file in `eras/` for each hundred. */
function writePack(path: string, messages: number): string {
  const write = (name: string, text: string): void => writeFileSync(join(path, name), text);
  mkdirSync(join(path, "eras"), { recursive: true });
  const sections = ["identity_prompt.md", "voice.md", "monologue.md"];
  const manifest = {
    schemaVersion: "1.1",
    identityName: "Iris",
    sectionInventory: [...sections, "eras/", "messages.jsonl"],
    injectionOrder: sections.slice(0, 2),
    sealed: sections.slice(2),
    messagesFile: "messages.jsonl",
    messageCount: messages,
  };
  write("manifest.json", JSON.stringify(manifest));
  for (const name of sections) write(name, prose(0, 400));
  for (let at = 0; at < messages / 100; at++) write(`eras/${at}.md`, prose(at, 20));
  const contents = Array.from({ length: 997 }, (_, at) => prose(at, 2 + (at % 41)));
  const lines = Array.from({ length: messages }, (_, id) => {
    const timestamp = new Date(1.79e12 + id * 30_000).toISOString();
    return `${JSON.stringify({ id, timestamp, isUser: id % 2 === 0, content: contents[id % 997] })}\n`;
  });
  write("messages.jsonl", lines.join(""));
  return path;
}

/** Every tenth text goes beyond ASCII. */
function prose(seed: number, words: number): string {
  const choices = seed % 10 === 0 ? WORDS.length : WORDS.length - 3;
  return Array.from({ length: words }, (_, at) => WORDS[(seed + at * 5) % choices]).join(" ");
}
