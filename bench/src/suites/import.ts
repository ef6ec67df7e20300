import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { ImportReport } from "@pilpack/psi/import";
import { JSONParser } from "@streamparser/json";
import { type Ended, inNewProcess, inTemporaryFolder, PIL, runNode } from "../measure/process.js";
import { byteSize, count, duration, withSpread } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const PSI = join(PIL, "../psi.js");
const TURNS = 20;
const PLAIN = "The tide turns at noon, and a grey heron waits by the fuel shed until it does. ";
const MARKED = "\n\n- **Café** “Heron” doesn’t open before ten 🌊\n";

/** `psi import` on a ChatGPT export, beside only parsing it with the same library. */
export function run({ quick, runs }: Options): Promise<Findings> {
  const bytes = quick ? 1e8 : 1e9;
  return inTemporaryFolder(async (folder) => {
    const [source, pack] = [join(folder, "conversations.json"), join(folder, "ada.psi")];
    const conversations = await writeExport(source, bytes);
    const [parsing, importing] = [[], []] as [Ended<unknown>[], Ended<unknown>[]];
    for (let run = 0; run < runs; run++) {
      const parsed = await inNewProcess(import.meta.url, parseOnly, source);
      assert.equal(parsed.result, conversations);
      parsing.push(parsed);
      const imported = await runNode([PSI, "import", source, pack, "--name", "Ada", "--json"]);
      const { messages } = JSON.parse(imported.result.toString()) as ImportReport;
      assert.equal(messages, conversations * TURNS);
      importing.push(imported);
      await runNode([PSI, "check", pack, "--strict"]);
      await rm(pack, { recursive: true });
    }
    const row = (name: string, ended: Ended<unknown>[]): string[] => [
      name,
      withSpread(
        ended.map(({ nanoseconds }) => nanoseconds),
        duration,
      ),
      byteSize(Math.max(...ended.map(({ memory }) => memory))),
    ];
    const header = [
      `${byteSize(bytes)}, ${count(conversations * TURNS)} messages`,
      "Time",
      "Memory",
    ];
    return {
      tables: [{ header, rows: [row("`psi import`", importing), row("Only parsing", parsing)] }],
    };
  });
}

export async function parseOnly(path: string): Promise<number> {
  let conversations = 0;
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false, stringBufferSize: 64 * 1024 });
  parser.onValue = () => conversations++;
  for await (const chunk of createReadStream(path)) parser.write(chunk as Buffer);
  return conversations;
}

/** Writes conversations until the file has so many bytes, and counts them. */
async function writeExport(path: string, bytes: number): Promise<number> {
  let conversations = 0;
  function* pieces(): Generator<string> {
    for (let written = 0; written < bytes; conversations++) {
      const json = JSON.stringify(conversation(conversations));
      written += Buffer.byteLength(json);
      yield (conversations > 0 ? "," : "[") + json;
    }
    yield "]";
  }
  await pipeline(pieces, createWriteStream(path));
  return conversations;
}

/** Conversations overlap and come in no order of time, so that all of the sorting is needed. */
function conversation(seed: number): object {
  const start = 1.7e9 + ((seed * 7919) % 100_003) * 300;
  const ids = Array.from({ length: TURNS }, () => randomUUID());
  const nodes = ids.map((id, at): [string, object] => {
    const text =
      at % 2 ? (PLAIN.repeat(4) + MARKED).repeat(1 + ((seed + at) % 9)) : PLAIN.repeat(2);
    const message = {
      id,
      author: { role: at % 2 ? "assistant" : "user", name: null, metadata: {} },
      create_time: start + at * 600.123,
      content: { content_type: "text", parts: [text] },
      status: "finished_successfully",
      weight: 1,
      metadata: { model_slug: "model", request_id: ids[0], content_references: [] },
      recipient: "all",
    };
    return [id, { id, message, parent: ids[at - 1] ?? null, children: ids.slice(at + 1, at + 2) }];
  });
  const mapping = Object.fromEntries(nodes);
  return {
    title: `Tides ${seed}`,
    create_time: start,
    mapping,
    current_node: ids.at(-1),
    id: randomUUID(),
  };
}
