import { compress } from "@pilpack/compression";
import { unpackFiles } from "@pilpack/convert";
import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { expect, test } from "vitest";
import { inspectForRescue } from "./inspect.js";

const ignore = () => undefined;

/** Each has a Definition of its own, as those that were seen are remembered. */
function fileOf(name, wrap) {
  const fields = [{ name: "n", type: "U32" }];
  const log = define({ pil: 0, definition: name, version: 0, fields });
  const options = (n) => ({ checksum: true, carryDefinition: n !== 1 });
  return [0, 1, 2].map((n) => wrap(pack(log, [{ n }, { n: n + 10 }], options(n))));
}

async function linesIn(file, options) {
  const pieces = [];
  await unpackFiles([file], (piece) => void pieces.push(Buffer.from(piece)), options);
  return Buffer.concat(pieces).toString();
}

test.each([
  ["plain", (pac) => pac],
  ["compressed", compress],
])("wherever a first %s PAC is hit, the rescue is that of skipDamaged", async (kind, wrap) => {
  for (let at = 0; at < fileOf(`${kind} 000`, wrap)[0].length - 4; at += 3) {
    const bytes = Buffer.concat(fileOf(`${kind} ${String(at).padStart(3, "0")}`, wrap));
    bytes[at] ^= 0x55;
    const { inspection, rescued } = await inspectForRescue({ bytes }, undefined, {}, ignore);
    const { pacs, fault } = inspection.report;
    expect(pacs, `byte ${at}`).toMatchObject({ wanted: undefined });
    // Gzip's time and system are checked by nothing.
    if (!fault) continue;
    expect(rescued.rescue.records).toBe(4);
    expect(await linesIn(rescued.file())).toBe(await linesIn(bytes, { skipDamaged: true }));
  }
});

test("a PAC that is cut is not said to need the Definition that it carries", async () => {
  const [whole] = fileOf("cut", (pac) => pac);
  for (let length = 24; length < whole.length; length++) {
    const bytes = whole.subarray(0, length);
    const { inspection } = await inspectForRescue({ bytes }, undefined, {}, ignore);
    expect(inspection.report).toMatchObject({
      pacs: { wanted: undefined },
      fault: { kind: "truncated" },
    });
  }
});
