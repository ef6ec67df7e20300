import { Source } from "../bytes/source.js";
import { fastWalk, type WalkCode } from "../decode/compile/walk.js";
import type { Decoder, Progress } from "../decode/decoder.js";
import { ABSENT, DIRECT, NULL, OFFSET } from "../frame/states.js";

// What a walk is told comes in its context, so that one compiled loop serves every run.

/** It passes the frames for which `holds(index, state, start, end)`, on each field that is `watched`. */
export const SAME_VALUES_WALK: WalkCode = {
  key: "same values",
  checked: () => false,
  beforeFrames: "const { watched, holds } = context;",
  direct: ({ index: i }, width) =>
    `if (watched[${i}] && !holds(${i}, ${DIRECT}, at, at + ${width})) break;`,
  offset: ({ index: i }) => `if (watched[${i}] && !holds(${i}, ${OFFSET}, at, end)) break;`,
  empty: ({ index: i }, isNull) =>
    `if (watched[${i}] && !holds(${i}, ${isNull} ? ${NULL} : ${ABSENT}, 0, 0)) break;`,
};

/**
 * It notes in `gaps` where each `removed` value starts and ends, and where its End Offset is, and then
 * calls `cut(start, end, gapsEnd, tableEnd)`. No removed field may have a selector.
 */
export const REMOVAL_WALK: WalkCode = {
  key: "removal",
  checked: () => false,
  beforeFrames: "const { removed, gaps, cut } = context;",
  afterMasks: "let gap = 0, tableEnd = 0;",
  beforeVariable: "tableEnd = base;",
  direct: ({ index: i }, width) => `if (removed[${i}]) ${noteGap(`at + ${width}`, "0")}`,
  offset: ({ index: i }) => `if (removed[${i}]) ${noteGap("end", "table")}`,
  afterFrame: "cut(done, at, gap, tableEnd);",
};

function noteGap(end: string, entry: string): string {
  return `{ gaps[gap++] = at; gaps[gap++] = ${end}; gaps[gap++] = ${entry}; }`;
}

/** Runs some code over valid frames, from where `progress` is. It never takes the last frame. */
export function walkerOver(
  decoder: Decoder,
  code: WalkCode,
  bytes: Uint8Array,
): (progress: Progress, context: object) => void {
  let source: Source | undefined;
  return (progress, context) =>
    fastWalk(decoder, code)?.(
      (source ??= new Source(bytes.subarray(0, -1))),
      progress,
      Infinity,
      undefined,
      context,
    );
}
