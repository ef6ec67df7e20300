import { readFile } from "node:fs/promises";
import { inflate } from "@pilpack/compression";
import { PilError } from "@pilpack/core";
import { unpack } from "@pilpack/pac";
import { peakMemory } from "../runtimes/node.js";
import { definitionFor, INPUTS } from "./inputs.js";

/** How reading an input ended: with records, or with the code of a `PilError`. */
export interface Outcome {
  records?: number;
  code?: string;
  nanoseconds: number;
  peak: number;
}

/** Reads one input as a trusting program would, in a process that has done nothing else. */
export async function perform({ input, path }: { input: number; path: string }): Promise<Outcome> {
  const definition = definitionFor(INPUTS[input]!);
  const file = await readFile(path);
  const start = performance.now();
  let ending;
  try {
    ending = { records: unpack(definition, inflate(file)).length };
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    ending = { code: error.code };
  }
  return { ...ending, nanoseconds: (performance.now() - start) * 1e6, peak: peakMemory() };
}
