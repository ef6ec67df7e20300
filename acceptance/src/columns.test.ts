import { expect, test } from "vitest";
import { chromiumOrSkip } from "../../scripts/chromium.js";
import { answersOfWorker, bundle } from "./testing/browser.js";
import { Project } from "./testing/project.js";

const launch = chromiumOrSkip("Arrow and Parquet in a browser");
const LIBRARIES = ["core", "pac", "compression", "convert"].map((name) => `@pilpack/${name}`);

/** Loads each entry when it is needed, and takes records through a Blob of its format. */
const WORKER = `
  import { readPacs } from "@pilpack/compression";
  import { define } from "@pilpack/core";
  import { packStream } from "@pilpack/pac";

  const fields = [{ name: "city", type: "STRING", values: ["Bern"] }, { name: "at", type: "TIMESTAMP_NS" }];
  const cities = define({ pil: 0, definition: "cities", version: 0, fields });

  async function through(records, write, read) {
    const chunks = await Array.fromAsync(write(readPacs(packStream(cities, records))));
    return (await Array.fromAsync((await read(new Blob(chunks))).records)).flat();
  }
  async function run(records) {
    const { writeArrow, readArrow } = await import("@pilpack/convert/arrow");
    const { writeParquet, readParquet } = await import("@pilpack/convert/parquet");
    return [await through(records, writeArrow, readArrow), await through(records, writeParquet, readParquet)];
  }
  onmessage = ({ data }) => run(data).then(postMessage, (error) => postMessage(String(error)));`;

test("a program that converts only text loads no library for columns", async () => {
  const chunks = await bundle(
    await Project.with(...LIBRARIES),
    'export * from "@pilpack/convert";',
  );
  // The jobs on files load those when they meet such a file, from chunks of their own.
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of loaded)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  const modules = [...loaded].flatMap(({ moduleIds }) => moduleIds);
  expect(modules.filter((id) => id.includes("pack-files"))).not.toEqual([]);
  expect(
    modules.filter((id) => /flechette|hyparquet|fzstd|lz4js|snappyjs|columnar/.test(id)),
  ).toEqual([]);
});

test.skipIf(!launch)(
  "a worker in Chromium writes and reads both, where no code may be compiled",
  async () => {
    const chunks = await bundle(await Project.with(...LIBRARIES), WORKER);
    const records = Array.from({ length: 99 }, (_, n) => ({
      city: ["Bern", "Zürich", null][n % 3],
      at: 2n ** 62n + BigInt(n),
    }));
    expect(await answersOfWorker(launch, chunks, [records])).toEqual([[records, records]]);
  },
);
