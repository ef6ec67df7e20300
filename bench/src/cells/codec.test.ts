import { describe, expect, test } from "vitest";
import { definitionOf, frames } from "../ours.js";
import { PEERS } from "../peers/index.js";
import { loadDataset } from "../shapes/files.js";
import { SHAPES } from "../shapes/index.js";
import { readMany, readOne, writeMany } from "./codec.js";
import { HEATS } from "./heats.js";

async function perform({ call, input, check }) {
  check(await call(input));
}

test.each(SHAPES)(
  "every contender passes its check on $name",
  { timeout: 60_000 },
  async (shape) => {
    const dataset = await loadDataset(shape.name);
    const definition = definitionOf(dataset);
    const codecs = PEERS.map((peer) => peer.codecFor(dataset)).filter(Boolean);
    const runs = HEATS.filter((heat) => heat.runsOn(shape)).flatMap((heat) =>
      [
        ...Object.values(heat.ours).map((ours) => ours(definition)),
        ...Object.values(heat.peers ?? {}).flatMap((way) =>
          codecs.map((codec) => way(codec)).filter(Boolean),
        ),
      ].map(
        (entrant) => () =>
          perform(entrant(dataset.records.slice(0, heat.sizes.at(-1) > 1 ? 3 : 1))),
      ),
    );
    expect(runs.length).toBeGreaterThan(50);
    for (const run of runs) await run();
  },
);

describe("the checks", () => {
  const records = [{ value: Uint8Array.of(1, 2, 3) }];
  const codec = frames(definitionOf({ fields: [{ name: "value", type: "BYTES" }], records }));

  test("refuse a decoder that borrows from its input", async () => {
    const decode = (bytes) => ({ value: bytes.subarray(-3) });
    await expect(perform(readOne({ ...codec, decode })(records))).rejects.toThrow(".value[0]");
  });

  test("refuse an encoder that shares its buffer", async () => {
    const encodeAll = (rows) => Uint8Array.of(0, ...codec.encodeAll(rows)).subarray(1);
    await expect(perform(writeMany({ ...codec, encodeAll })(records))).rejects.toThrow("share");
  });

  test("refuse a decoder that loses a record", async () => {
    const job = readMany({ ...codec, decodeAll: () => [] })(records);
    await expect(perform(job)).rejects.toThrow("not the expected value");
  });
});
