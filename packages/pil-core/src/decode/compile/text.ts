import type { Field, Layout } from "../../definition/layout.js";
import { stagedText, stageText, stageUuid } from "../../text/from-utf8.js";
import { readRecentText, SHORT_TEXT } from "../recent.js";
import { asciiRun } from "../text.js";
import { WINDOW_BYTES } from "../window.js";
import { eachElement, frameSource } from "./frame.js";

// ASCII is cut straight from the window. Where much text is not ASCII, or is UUIDs, a first pass
// stages all of it and makes one string, and the pass that builds records cuts from that in turn.

/** What the source of this file needs in scope. `cuts` has where each staged string ends. */
export const TEXT_BINDINGS = {
  asciiRun,
  readRecentText,
  stageText,
  stageUuid,
  stagedText,
  cuts: new Int32Array(WINDOW_BYTES),
};

/** An expression for the next staged string. */
export const NEXT_CUT = "text.substring(cuts[cut], cuts[++cut])";

/** Whether a field's OFFSET value is read as a plain string. */
export function isText({ type, values, closed }: Field, { settings }: Layout): boolean {
  return type === "STRING" && !closed && !(values && settings.exact);
}

/** Source that makes the strings of a generated reader, by where each piece goes. */
export interface TextSource {
  /** Defines the first pass, and `stages`, which says whether the next call needs it. */
  readonly definitions: string;
  /** Defines `text`, if it is staged, and `limit`, before which frames must end. */
  readonly beforeFrames: string;
  readonly afterFrames: string;
}

/** `afterMasks` is that of the second pass, since the first must stop wherever that does. */
export function textSource(layout: Layout, afterMasks: string): TextSource {
  const hasUuid = layout.fields.some(({ type }) => type === "UUID");
  const frame = frameSource(layout, {
    afterMasks,
    direct: ({ type }) => type === "UUID" && "cuts[++cut] = units = stageUuid(view, at, units);",
    offset: (field) =>
      isText(field, layout)
        ? stage("at", "end")
        : field.type === "ARRAY<STRING>" && eachElement(0, "", stage("from", "to")),
  });
  if (!hasUuid && !layout.fields.some(({ scalar }) => scalar === "STRING")) {
    return {
      definitions: "",
      beforeFrames: "const limit = source.length;",
      afterFrames: "",
    };
  }
  return {
    definitions: `let stages = ${hasUuid}, stagedEnd = 0;
function stageAll(done, limit, inherited) {
let units = 0, cut = 0;
frames: while (done < limit) {
${frame}
done = at;
}
stagedEnd = done;
return stagedText(units);
}`,
    beforeFrames: `source.nonAsciiStrings = 0;
const text = stages ? stageAll(done, source.length, inherited) : undefined;
const limit = stages ? stagedEnd : source.length, shared = source.sharesStrings ? ${SHORT_TEXT} : -1;
let cut = 0, ascii = -1, chars = "", charsStart = 0;`,
    // Staging pays from about one string that is not ASCII in every four frames.
    afterFrames: hasUuid ? "" : "if (frames > 0) stages = 4 * source.nonAsciiStrings >= frames;",
  };
}

/** Finds how far the bytes from `start` are ASCII, so that the strings among them are cut with no call. */
export function lookAhead(start: string): string {
  return `if (${start} >= ascii && text === undefined && frameEnd - ${start} > (records === undefined ? ${SHORT_TEXT} : 0)) {
ascii = asciiRun(source, ${start}, ${start} + 1, frameEnd);
({ chars, charsStart } = source);
}`;
}

/** An expression for the next string, which lies in a range. */
export function nextText(start: string, end: string): string {
  const read = `readRecentText(source, ${start}, ${end})`;
  return `${end} - ${start} <= shared ? (cut++, ${read})
: ${end} <= ascii ? chars.substring(${start} - charsStart, ${end} - charsStart)
: text === undefined ? ${read} : ${NEXT_CUT}`;
}

function stage(start: string, end: string): string {
  return `const next = stageText(view, ${start}, ${end}, units);
if (next < 0) break frames;
source.nonAsciiStrings += next - units !== ${end} - ${start};
cuts[++cut] = units = next;`;
}
