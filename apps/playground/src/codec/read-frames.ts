import { type Definition, PilError } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import type { OnProgress } from "../workers/progress.js";
import { summaryOf } from "./definitions.js";
import { attempt } from "./faults.js";
import { FrameIndex } from "./frame-index.js";
import { Inspection } from "./inspection.js";
import { Members } from "./members.js";

const FRAMES_PER_REPORT = 50_000;

/** Reads consecutive frames, or with `alone` exactly one, up to the first fault. */
export function readFrames(
  bytes: Uint8Array,
  definition: Definition | undefined,
  alone: boolean,
  onProgress: OnProgress,
): Inspection {
  if (!definition) return new Inspection(bytes, { kind: "frames", head: [] });

  const index = new FrameIndex(definition, bytes, 0);
  const outcome = attempt(() => {
    if (alone) {
      definition.decode(bytes);
      index.add();
    }
    while (index.end < bytes.length) {
      const view = definition.view(bytes, index.end);
      view.record();
      index.add(view.length);
      if (index.count % FRAMES_PER_REPORT === 0)
        onProgress("Checking frames", index.end / bytes.length);
    }
  });

  const fault = outcome instanceof PilError ? outcome.at({ record: index.count }) : undefined;
  const range = { offset: index.end, firstRecord: index.count, maxFrames: 1 };
  const broken = fault && explain(definition, bytes, range).parts[0];
  return new Inspection(
    bytes,
    { kind: "frames", head: [], fault, definition: summaryOf(definition) },
    new Members({ definition, bytes, index, broken }),
  );
}
