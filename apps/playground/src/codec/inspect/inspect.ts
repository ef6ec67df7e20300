import { identify } from "@pilpack/pac/explain";
import type { OnProgress } from "../../workers/progress.js";
import type { Reading } from "../contract.js";
import { definitionWith } from "../definitions.js";
import type { Inspection } from "./inspection.js";
import { readDefinition } from "./read-definition.js";
import { readFrames } from "./read-frames.js";
import { readPacs } from "./read-pacs.js";

/** Reads bytes as what they are. Frames take the Definition of `digest`, and a PAC names its own. */
export function inspect(
  bytes: Uint8Array,
  digest: string | undefined,
  reading: Reading,
  onProgress: OnProgress,
): Inspection {
  const { readAs = "detect", limits } = reading;
  const kind = readAs === "detect" ? identify(bytes) : readAs;
  if (kind === "definition") return readDefinition(bytes, limits);
  if (kind !== "frames" && kind !== "frame") return readPacs(bytes, reading, onProgress);

  const { maxFrameBytes, maxValues } = limits ?? {};
  const loaded = definitionWith(digest);
  const definition = limits ? loaded?.with({ maxFrameBytes, maxValues }) : loaded;
  return readFrames(bytes, definition, kind === "frame", onProgress);
}
