import type { Field, Layout } from "../../definition/layout.js";
import { stagedText, stageText, stageUuid, UUID_LENGTH } from "../../text/from-utf8.js";
import { SHORT_TEXT } from "../recent.js";
import { STRING } from "../strings.js";
import { canCut, readText } from "../text.js";
import type { FieldReader } from "../types.js";
import { WINDOW_BYTES } from "../window.js";
import { frameSource } from "./frame.js";
import { countOf } from "./masks.js";

// ASCII is cut straight from the window. Where much text is not ASCII, or is UUIDs, a first pass
// stages all of it and makes one string, and the pass that builds records cuts from that in turn.

/** What the source of this file needs in scope. `cuts` has where each staged string ends. */
export const TEXT_BINDINGS = {
  canCut,
  readText,
  stageText,
  stageUuid,
  stagedText,
  cuts: new Int32Array(WINDOW_BYTES),
};

/** Writes the parts of a generated reader that make strings. */
export class TextSource {
  readonly #layout: Layout;
  readonly #readers: readonly FieldReader[];
  readonly #hasUuid: boolean;

  constructor(layout: Layout, readers: readonly FieldReader[]) {
    this.#layout = layout;
    this.#readers = readers;
    this.#hasUuid = layout.fields.some(({ type }) => type === "UUID");
  }

  /** Whether a field's OFFSET value is a plain string. */
  isText({ index }: Field): boolean {
    return this.#readers[index]!.offset === STRING;
  }

  get #hasText(): boolean {
    return this.#hasUuid || this.#layout.fields.some(({ scalar }) => scalar === "STRING");
  }

  /** Defines `stageAll`, the first pass, and `lately`, which says whether the next call needs it. */
  definitions(afterMasks: string): string {
    if (!this.#hasText) return "";
    const frame = frameSource(this.#layout, {
      afterMasks,
      direct: ({ type }) =>
        type === "UUID" &&
        `stageUuid(view, at, length); length += ${UUID_LENGTH}; cuts[++last] = units += ${UUID_LENGTH};`,
      offset: (field) =>
        this.isText(field) ? stage("at", "end") : field.type === "ARRAY<STRING>" && STAGE_ELEMENTS,
    });
    return `const lately = { stages: ${this.#hasUuid}, end: 0, extraBytes: 0 };
function stageAll(done, limit, ${this.#commonWords()}) {
let length = 0, units = 0, last = 0, doneLength = 0, doneUnits = 0;
frames: while (done < limit) {
${frame}
done = at; doneLength = length; doneUnits = units;
}
const text = stagedText(doneLength);
lately.end = done;
lately.extraBytes = doneLength - doneUnits;
return text !== undefined && text.length === doneUnits ? text : undefined;
}`;
  }

  /** Defines `text`, if it is staged, and `limit`, before which frames must end. */
  beforeFrames(): string {
    if (!this.#hasText) return "const limit = source.length;";
    return `const text = lately.stages ? stageAll(done, source.length, ${this.#commonWords()}) : undefined;
const limit = text === undefined ? source.length : lately.end;
const { sharesStrings, nonAsciiStrings } = source;
const leastCut = sharesStrings ? limit : records === undefined ? ${SHORT_TEXT} : 0;
let cut = 0;`;
  }

  /** Staging pays from about one string that is not ASCII in every four frames. */
  afterFrames(): string {
    if (!this.#hasText || this.#hasUuid) return "";
    return `if (frames > 0) lately.stages = 4 * (text === undefined ? source.nonAsciiStrings - nonAsciiStrings : lately.extraBytes) >= frames;`;
  }

  /** A variable section that is all ASCII strings is checked once, and they are cut with no call. */
  beforeVariable(): string {
    const layout = this.#layout;
    if (!layout.fields.some((field) => this.isText(field))) return "";
    const others = countOf("offset", layout, (field) => field.isVariable && !this.isText(field));
    return `const ascii = text === undefined && frameEnd - base > leastCut && ${others} === 0 && canCut(source, base, frameEnd);
const { chars, charsStart } = source;`;
  }

  /** An expression for the STRING field's value from `at` to `end`. */
  fieldValue(): string {
    return `ascii ? chars.substring(at - charsStart, end - charsStart) : ${this.value("at", "end")}`;
  }

  /** An expression for the next string, which lies in a range. */
  value(start: string, end: string): string {
    const shared = `sharesStrings && ${end} - ${start} <= ${SHORT_TEXT}`;
    return `text === undefined || ${shared} && ++cut ? readText(source, ${start}, ${end}) : ${NEXT_CUT}`;
  }

  /** An expression for the next UUID. */
  uuid(read: string): string {
    return `text === undefined ? ${read} : ${NEXT_CUT}`;
  }

  #commonWords(): string {
    const count = Math.ceil(this.#layout.fields.length / 16);
    return Array.from({ length: count }, (_, w) => `common${w}`).join();
  }
}

const NEXT_CUT = "text.substring(cuts[cut], cuts[++cut])";

function stage(start: string, end: string): string {
  return `cuts[++last] = units = units + stageText(view, ${start}, ${end}, length) | 0; length += ${end} - ${start};`;
}

const STAGE_ELEMENTS = `const first = at + 2 + 2 * view.getUint16(at, true);
if (first > end) break;
for (let entry = at + 2, from = first; entry < first; entry += 2) {
const to = first + view.getUint16(entry, true);
if (to < from || to > end) break frames;
${stage("from", "to")}
from = to;
}`;
