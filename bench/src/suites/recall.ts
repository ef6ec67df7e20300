import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Conversation, sharesFound } from "../data/conversations.js";
import { type PastShape, wordAt, writePast } from "../data/pasts.js";
import { inNewBrowser } from "../measure/chromium.js";
import { withServer } from "../measure/mcp.js";
import { inTemporaryFolder } from "../measure/process.js";
import { byteSize, count, duration, type Table, withSpread } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

/** Its licence keeps it out of the repository. */
const LOCOMO = new URL("../../../../shared/recall/locomo.jsonl.gz", import.meta.url);
/** The ranking was tuned on this many of its conversations, and the rest were kept unseen. */
const TUNED = 3;

const PASTS: [string, PastShape][] = [
  ["25 words", { messages: 100_000, words: 25 }],
  ["25 words, Chinese", { messages: 100_000, words: 25, chinese: true }],
  ["150 words", { messages: 100_000, words: 150 }],
  ["25 words", { messages: 1_000_000, words: 25 }],
];

/** How much of the evidence `recall` finds, and how fast the MCP server answers with it. */
export async function run({ quick, runs }: Options): Promise<Findings> {
  const rows: string[][] = [];
  await inTemporaryFolder(async (folder) => {
    for (const [label, shape] of quick ? PASTS.slice(0, 1) : PASTS) {
      const path = writePast(join(folder, "past.psi"), shape);
      const size = byteSize(statSync(join(path, "messages.jsonl")).size);
      const figures = await timeServer(path, shape, runs);
      rows.push([`${count(shape.messages)} of ${label}, ${size}`, ...figures]);
      rmSync(path, { recursive: true });
    }
  });
  const speed = {
    header: ["Messages", "First call", "Later", "After a new message", "Memory"],
    rows,
  };
  if (existsSync(LOCOMO)) return { tables: [await quality(), speed] };
  console.error("The quality of recall is not measured: ../shared/recall is missing.");
  return { tables: [speed] };
}

async function quality(): Promise<Table> {
  const lines = gunzipSync(readFileSync(LOCOMO)).toString().trim().split("\n");
  const conversations = lines.map((line) => JSON.parse(line) as Conversation);
  const shares = await sharesFound(conversations);
  const module = import.meta.resolve("../data/conversations.js");
  const inBrowser = await inNewBrowser(module, sharesFound, conversations, { noCodegen: true });
  if (inBrowser) assert.deepEqual(inBrowser, shares);
  const groups = {
    "Tuned on": shares.slice(0, TUNED),
    "Held out": shares.slice(TUNED),
    All: shares,
  };
  return {
    header: ["Conversations", "Questions", "Evidence in the first ten hits"],
    rows: Object.entries(groups).map(([name, group]) => {
      const each = group.flat();
      const mean = each.reduce((a, b) => a + b) / each.length;
      return [`${name}: ${group.length}`, count(each.length), mean.toFixed(3)];
    }),
    summary: inBrowser && "Chromium, with `eval` and WebAssembly forbidden, finds the same.",
  };
}

async function timeServer(path: string, { chinese }: PastShape, runs: number): Promise<string[]> {
  const [first, later, changed]: [number[], number[], number[]] = [[], [], []];
  // Each question has a very common word, a fairly common one and two rare ones.
  const questionAt = (at: number): string =>
    [3 + at, 100 + at, 2000 + at, 20_000 + at].map((rank) => wordAt(rank, chinese)).join(" ");
  let memory = 0;
  for (let run = 0; run < runs; run++) {
    const used = await withServer(path, async (call) => {
      for (let at = 0; at <= 5; at++) {
        const { text, nanoseconds } = await call("recall", { question: questionAt(at) });
        assert.match(text, /^10\. /m);
        (at === 0 ? first : later).push(nanoseconds);
      }
      for (let at = 0; at < 5; at++) {
        const content = `${questionAt(at)} news${run}x${at}`;
        await call("record_messages", { messages: [{ speaker: "user", content }] });
        const { text, nanoseconds } = await call("recall", { question: content });
        assert.match(text, new RegExp(`^1\\. .*${content}$`, "m"));
        changed.push(nanoseconds);
      }
    });
    memory = Math.max(memory, used);
  }
  return [...[first, later, changed].map((times) => withSpread(times, duration)), byteSize(memory)];
}
