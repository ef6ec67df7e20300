import { expect, test } from "vitest";
import { all } from "../testing/packs.js";
import { merge } from "./merge.js";
import { blobScratch } from "./source/scratch.js";
import { Timeline } from "./timeline.js";

test("lines of several runs come out in order of time, and equal times in the order given", async () => {
  const timeline = new Timeline(blobScratch);
  const lines = Array.from({ length: 3000 }, (_, at) => ({
    time: (at * 7919) % 500,
    line: `${at} ${"é".repeat(at === 1500 ? 3e6 : (at * 31) % 6000)}`,
  }));
  for (const { time, line } of lines) await timeline.add(time, line);
  const runs = await timeline.finish();
  const merged = Buffer.concat(await all(merge(runs)));
  const sorted = lines.toSorted((a, b) => a.time - b.time).map(({ line }) => `${line}\n`);
  expect(runs.length).toBeGreaterThan(2);
  expect(merged.equals(Buffer.from(sorted.join("")))).toBe(true);
  expect(timeline.size).toBe(merged.length);
});
