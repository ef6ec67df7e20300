import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { EditablePack } from "@pilpack/psi/edit";
import { openPath } from "@pilpack/psi/node";
import { byteSize, count, duration, figure, times } from "../format.js";
import { median, race } from "../race.js";
import type { Findings, Options, Verdict } from "../suite.js";
import { writePack } from "./packs.js";
import type { Streamed } from "./stream.js";

const TINY = { messages: 100, files: 3 };

/** Calls whose cost must not grow with the pack. */
const CALLS: Record<string, (pack: EditablePack) => Promise<void>> = {
  "Open and boot": async (pack) => assert.equal((await pack.boot()).sections.length, 2),
  "Read the last 50 messages": async (pack) =>
    assert.equal((await pack.lastMessages(50)).messages.length, 50),
  "Append a message, synced to disk": (pack) =>
    pack.appendMessages([{ isUser: true, content: "Any fog?" }]),
};

/** Times a large pack beside a tiny one, and streaming beside `readline`. */
export async function run({ quick }: Options): Promise<Findings> {
  const large = quick ? { messages: 100_000, files: 1000 } : { messages: 1_000_000, files: 10_000 };
  const folder = mkdtempSync(join(tmpdir(), "pilpack-bench-"));
  try {
    const paths = { tiny: join(folder, "tiny.psi"), large: join(folder, "large.psi") };
    writePack(paths.tiny, TINY.messages, TINY.files);
    writePack(paths.large, large.messages, large.files);
    const streaming = timeStreaming(paths.large, large.messages, quick ? 1 : 3);
    const scaling = await timeCalls(paths, large);
    return {
      tables: [...scaling.tables, ...streaming.tables],
      verdicts: [...scaling.verdicts, ...streaming.verdicts],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

type Measured = Required<Pick<Findings, "tables" | "verdicts">>;

async function timeCalls(
  paths: Record<"tiny" | "large", string>,
  large: typeof TINY,
): Promise<Measured> {
  const rows: string[][] = [];
  const verdicts: Verdict[] = [];
  for (const [work, call] of Object.entries(CALLS)) {
    const contenders = Object.entries(paths).map(([name, path]) => ({
      name,
      run: async () => call(await openPath(path)),
      check: () => undefined, // The reads check themselves, and the appends are checked below.
    }));
    const { tiny = NaN, large = NaN } = await race(contenders, {
      warmUp: 100,
      sample: 40,
      rounds: 7,
    });
    const measured = `${figure(large / tiny)}× the time`;
    rows.push([work, duration(tiny), duration(large)]);
    verdicts.push({
      work: `.psi: ${work}`,
      target: "within 2× of a tiny pack",
      measured,
      met: large <= 2 * tiny,
    });
  }
  // The appends were real only if the count that they kept is what the file holds.
  const tiny = await openPath(paths.tiny);
  assert.ok((await tiny.summary()).messageCount! > TINY.messages);
  assert.deepEqual(await tiny.validate(), []);

  const describe = ({ messages, files }: typeof TINY): string =>
    `${count(messages)} messages, ${count(files)} files`;
  const header = ["Call", describe(TINY), describe(large)];
  const note =
    "Each call opens the pack's folder anew. The files are in a folder that is listed and not booted.";
  return { tables: [{ title: ".psi packs, tiny and large", note, header, rows }], verdicts };
}

function timeStreaming(path: string, messages: number, rounds: number): Measured {
  const script = fileURLToPath(new URL("stream.js", import.meta.url));
  const samples = { pilpack: [] as Streamed[], "readline + JSON.parse": [] as Streamed[] };
  for (let round = 0; round < rounds; round++) {
    for (const [reader, taken] of Object.entries(samples)) {
      const printed = execFileSync(process.execPath, [script, reader, path], { encoding: "utf8" });
      const sample = JSON.parse(printed) as Streamed;
      assert.equal(sample.fromUser, messages / 2);
      taken.push(sample);
    }
  }
  const results = Object.entries(samples).map(([reader, taken]) => ({
    reader,
    time: median(taken.map(({ nanoseconds }) => nanoseconds)),
    peak: Math.max(...taken.map(({ peakBytes }) => peakBytes)),
  }));
  const { time, peak } = results[0]!;
  const speed = results[1]!.time / time;
  const work = `.psi: Stream ${count(messages)} messages`;
  const table = {
    title: `Streaming ${count(messages)} .psi messages`,
    note: "Each reader runs in a process of its own. Memory is the peak of the whole process.",
    header: ["Reader", "Time", "Memory"],
    rows: results.map(({ reader, time, peak }) => [reader, duration(time), byteSize(peak)]),
  };
  const verdicts = [
    { work, target: "as fast as readline + JSON.parse", measured: times(speed), met: speed >= 1 },
    { work, target: "under 150 MB", measured: byteSize(peak), met: peak < 150e6 },
  ];
  return { tables: [table], verdicts };
}
