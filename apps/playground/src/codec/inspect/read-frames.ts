import { type Definition, PilError } from "@pilpack/core";
import { flatTwin } from "@pilpack/core/nesting";
import type { OnProgress } from "../../workers/progress.js";
import { summaryOf } from "../definitions.js";
import { attempt, faultOf } from "../faults.js";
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
  if (!definition)
    return Inspection.of({ kind: "frames", records: { sound: 0, shown: 0 } }, { bytes, head: [] });

  const index = new FrameIndex(definition, bytes, 0);
  // A frame whose fields make no nested record is still a valid frame.
  const flat = flatTwin(definition);
  const outcome = attempt(() => {
    if (alone) {
      flat.decode(bytes);
      index.add();
    }
    while (index.end < bytes.length) {
      const view = flat.view(bytes, index.end);
      view.record();
      index.add(view.length);
      if (index.count % FRAMES_PER_REPORT === 0)
        onProgress("Checking frames", index.end / bytes.length);
    }
  });

  const fault = outcome instanceof PilError ? outcome.at({ record: index.count }) : undefined;
  const origin = { start: 0, firstRecord: 0 };
  const members = new Members({ definition, bytes, index, origin, isBroken: fault !== undefined });
  const records = { sound: members.sound, shown: members.shown };
  const summary = summaryOf(definition);
  return Inspection.of(
    { kind: "frames", records, fault: faultOf(fault), definition: summary, fields: summary.fields },
    { bytes, head: [], members },
    fault ? undefined : { definitions: [definition], bytes, isFrames: true },
  );
}
