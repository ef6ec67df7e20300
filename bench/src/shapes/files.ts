import { readFile } from "node:fs/promises";
import { shapeNamed } from "./index.js";
import type { Dataset, Fetch } from "./shape.js";

/** Where a file of vega-datasets is. The package exports only a loader that uses the network. */
export function datasetUrl(name: string): URL {
  return new URL(`../data/${name}.json`, import.meta.resolve("vega-datasets"));
}

/** Reads a file of vega-datasets from the disk. */
export const readDataset: Fetch = async (name) =>
  JSON.parse(await readFile(datasetUrl(name), "utf8")) as unknown;

/** The first dataset of the shape with this name. */
export async function loadDataset(shape: string): Promise<Dataset> {
  return (await shapeNamed(shape).load(readDataset))[0]!;
}
