import { compress } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { definitionFromJson } from "@pilpack/core/json";
import { pack, packFrames } from "@pilpack/pac";
import type { OnProgress } from "../../workers/progress.js";
import type { DefinitionSource, Input } from "../contract.js";
import { OPTIONS } from "../definitions.js";
import { inputOf } from "../input.js";
import { BUOYS, NOTES, PAYMENTS } from "./samples.js";

type Build = (definition: Definition, records: object[], onProgress: OnProgress) => Uint8Array;

const asFrames: Build = (definition, records) => definition.encodeAll(records);
const asPac: Build = (definition, records) => pack(definition, records, { source: "till 2" });

const withBadId: Build = (definition, records) => {
  const frames = definition.encodeAll(records);
  const second = definition.view(frames, definition.frameLength(frames));
  second.bytes("state")!.fill(7);
  return frames;
};

const aMillion: Build = (definition, records, onProgress) => {
  const [batches, size] = [100, 10_000];
  const frames = Array.from({ length: batches }, (_, batch) => {
    onProgress("Making a million records", batch / batches);
    const ids = Array.from({ length: size }, (_, index) => batch * size + index);
    const at = (id: number): number => Date.UTC(2026, 0, 1) + id * 29_000;
    return definition.encodeAll(
      ids.map((id) => ({ ...records[id % records.length], id, at: at(id) })),
    );
  });
  onProgress("Packing");
  return packFrames(definition, frames);
};

const EXAMPLES = {
  pac: [PAYMENTS, asPac],
  frame: [NOTES, asFrames],
  adaptive: [BUOYS, asFrames],
  compressed: [PAYMENTS, (...given) => compress(asPac(...given))],
  definition: [NOTES, ({ bytes }) => bytes],
  malformed: [PAYMENTS, withBadId],
  truncated: [PAYMENTS, (...given) => asFrames(...given).subarray(0, 124)],
  million: [PAYMENTS, aMillion],
} satisfies Record<string, [{ definition: string; records: object[] }, Build]>;

/** The name of an example. */
export type Example = keyof typeof EXAMPLES;

/** An example, encoded now so that it cannot fall behind the library. */
export function makeExample(
  name: Example,
  onProgress: OnProgress,
): { input: Input; definition: DefinitionSource } {
  const [{ definition: json, records }, build] = EXAMPLES[name];
  const bytes = build(definitionFromJson(json, OPTIONS), records, onProgress);
  return { input: inputOf(bytes, `${name}.pac`), definition: { json } };
}
