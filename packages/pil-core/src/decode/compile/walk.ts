import type { Source } from "../../bytes/source.js";
import { build, each, type Line } from "../../compile/build.js";
import type { Field } from "../../definition/layout.js";
import { PilError } from "../../errors/pil-error.js";
import { FIRST_WIDE } from "../../frame/extended.js";
import type { Branch } from "../../nesting/tree.js";
import { checkText, fieldChecks } from "../checks.js";
import type { Decoder, Progress } from "../decoder.js";
import type { Inherited } from "../record.js";
import { isShortAscii } from "../text.js";
import { frameSource, type FrameSteps } from "./frame.js";
import { anyOf, is, pairsIn } from "./masks.js";

/**
 * Source for a loop over frames that builds no records. Beside what each step names, `view`, `bytes`,
 * the record's number `row`, its start `done` and the walk's `context` are in scope. A step may have
 * run for a frame that is then given up, so only `afterFrame` should commit to anything.
 */
export interface WalkCode extends FrameSteps {
  /** Names the source, which is compiled once for each key and Definition. */
  readonly key: string;
  /** The fields whose values are validated, before their steps. */
  readonly checked: (field: Field) => boolean;
  /** Constants and functions to have in scope. */
  readonly bindings?: object;
  readonly beforeFrames?: Line;
  /** For a frame that is sound, which ends at `at`. */
  readonly afterFrame?: Line;
  readonly afterFrames?: Line;
}

/** Goes through ordinary frames, up to number `count`, and stops at one that needs the scanner. */
export type FastWalk = (
  source: Source,
  progress: Progress,
  count: number,
  inherited: Inherited | undefined,
  context: unknown,
) => void;

/** Fewer frames than this do not repay generating a walk. */
export const FRAMES_BEFORE_CODE = 32;

const MOST_KEPT = 32;
const compiled = new WeakMap<Decoder, Map<string, FastWalk | undefined>>();

/** The generated loop, or undefined where there can be none. */
export function fastWalk(decoder: Decoder, code: WalkCode): FastWalk | undefined {
  let kept = compiled.get(decoder);
  if (!kept || kept.size > MOST_KEPT) compiled.set(decoder, (kept = new Map<string, FastWalk>()));
  if (!kept.has(code.key)) {
    const bindings = {
      ...code.bindings,
      checks: fieldChecks(decoder.layout),
      pairsIn,
      isShortAscii,
      PilError,
    };
    const walk = build(decoder.layout, bindings, () => walkSource(decoder, code));
    kept.set(code.key, walk as FastWalk | undefined);
  }
  return kept.get(code.key);
}

function walkSource({ layout }: Decoder, code: WalkCode): string {
  const checks = (field: Field, state: "direct" | "offset"): boolean =>
    code.checked(field) && fieldChecks(layout)[field.index]![state] !== undefined;
  const isText = (field: Field): boolean =>
    checks(field, "offset") && fieldChecks(layout)[field.index]!.offset === checkText;
  const bind = (field: Field, state: "direct" | "offset"): Line =>
    checks(field, state) && `const ${state}Check${field.index} = checks[${field.index}].${state};`;

  const { branches } = layout;
  const lengths: string[] = [];
  for (const [k, { kind, fields }] of branches.entries()) {
    for (const { index } of kind === "list" ? fields : []) lengths[index] = `length${k}`;
  }

  const frame = frameSource(layout, {
    ...code,
    afterMasks: each([each(branches, shapeGuards), code.afterMasks]),
    direct: (field, width) =>
      each([
        checks(field, "direct") && `directCheck${field.index}(source, at, at + ${width});`,
        code.direct?.(field, width),
      ]),
    beforeVariable: each([
      layout.fields.some(isText) && "const ascii = isShortAscii(source, base, frameEnd);",
      code.beforeVariable,
    ]),
    offset: (field) =>
      each([
        sameLength(lengths[field.index]),
        checks(field, "offset") &&
          `${isText(field) ? "if (!ascii) " : ""}offsetCheck${field.index}(source, at, end);`,
        code.offset?.(field),
      ]),
  });

  // Stopping a whole head short of the end keeps every read in range.
  return `${each(layout.fields, (field) => each([bind(field, "direct"), bind(field, "offset")]))}
return (source, progress, count, inherited, context) => {
const { view, bytes, length } = source;
let { at: done, count: row } = progress;
${each([code.beforeFrames])}
try {
frames: for (; row < count && done + ${layout.longestHead + 4} < length; row++) {
const limit = Math.min(length, done + ${Math.min(layout.maxFrameBytes, FIRST_WIDE)});
${each([frame, code.afterFrame])}
done = at;
}
} catch (error) {
if (!(error instanceof PilError)) throw error;
}
${each([code.afterFrames, "progress.at = done;"])}
progress.count = row;
};`;
}

/** What the masks say of a branch's shape. Columns that are partly inherited are left to the scanner. */
function shapeGuards(branch: Branch, k: number): string {
  const { kind, own, fields } = branch;
  const planes = (["offset", "nulls", "inherits"] as const).map(
    (plane) => `!!${anyOf(plane, fields)}`,
  );
  return each([
    own && `if (${is("present", own)} && ${anyOf("present", fields)}) break;`,
    kind === "list" && `let length${k} = -1;\nif (${planes.join(" + ")} > 1) break;`,
  ]);
}

/** For a column, whose list's `length` is that of any before it. */
function sameLength(length: string | undefined): Line {
  const count = "view.getUint16(at, true)";
  return (
    length &&
    `if (at + 2 > end || ${length} >= 0 && ${length} !== ${count}) break;\n${length} = ${count};`
  );
}
