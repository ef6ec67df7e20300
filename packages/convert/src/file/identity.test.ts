import { writeFileSync } from "node:fs";
import { scratch } from "@pilpack/testing";
import { expect, test, vi } from "vitest";
import { packFiles } from "../index.js";

// The numbers of files on NTFS are past what a double tells apart.
vi.mock("node:fs", async (original) => {
  const real = await original();
  const renumbered = (stat) => (file, options) => {
    const stats = stat(file, options);
    const ino = stats && 2n ** 120n + BigInt(stats.ino);
    return stats && Object.assign(stats, { ino: options?.bigint ? ino : Number(ino) });
  };
  return { ...real, statSync: renumbered(real.statSync), fstatSync: renumbered(real.fstatSync) };
});

test("files whose numbers are one double are still two files", async () => {
  const [input, output] = [scratch("in.jsonl"), scratch("out.pac")];
  writeFileSync(input, '{"n":1}');
  writeFileSync(output, "old");
  expect((await packFiles([input], output)).records).toBe(1);
  await expect(packFiles([output], output)).rejects.toThrow("which is being read");
});
