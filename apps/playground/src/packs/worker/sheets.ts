import type { Markup, Sheet } from "../contract.js";
import { renderMarkdown } from "./markdown.js";

/** A sheet is drawn in one go, so it holds no more than the page can lay out unnoticed. */
const MOST_CHARACTERS = 24_000;
const MOST_LINES = 400;
const MOST_CELLS = 3000;
const LEAST_ROWS = 50;

/** The line under a table's names. */
const TABLE_RULE = /^(?=.*-)(?=.*\|)[\s|:-]+$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)/;

interface Cut {
  readonly start: number;
  /** Counted from 1. */
  readonly line: number;
  /** The lines without which the rest would be no table or no code: its first two, or its fence. */
  readonly heading?: string;
}

/** Where each sheet of a text starts: between a table's rows, or else after a blank line outside code if there is one. */
export function cutsIn(text: string): Cut[] {
  const cuts: Cut[] = [{ start: 0, line: 1 }];
  let gap: Cut | undefined;
  /** The fence that opened the code which the line is in. */
  let fence = "";
  let [previous, heading, mostLines] = ["", "", MOST_LINES];
  for (let start = 0, line = 1; start < text.length;) {
    const lineEnd = text.indexOf("\n", start) + 1 || text.length;
    do {
      const end = Math.min(lineEnd, whole(text, start + MOST_CHARACTERS));
      for (let last = cuts.at(-1)!; start > last.start; last = cuts.at(-1)!) {
        if (end - last.start <= MOST_CHARACTERS && line - last.line < mostLines) break;
        cuts.push(
          gap && gap.start > last.start && !heading
            ? gap
            : { start, line, heading: fence ? `${fence}\n` : heading },
        );
      }
      const piece = text.slice(start, end);
      const [, mark, rest = ""] = FENCE.exec(piece) ?? [];
      if (fence) fence = mark?.startsWith(fence) && rest.trim() === "" ? "" : fence;
      else if (mark) [fence, heading, mostLines] = [mark, "", MOST_LINES];
      else if (/^\s*\n$/.test(piece)) {
        gap = { start: end, line: line + 1 };
        [heading, mostLines] = ["", MOST_LINES];
      } else if (!heading && previous.includes("|") && TABLE_RULE.test(piece)) {
        heading = previous + piece;
        mostLines = Math.min(
          Math.max(MOST_CELLS / piece.split("|").length, LEAST_ROWS),
          MOST_LINES,
        );
      }
      previous = piece;
      start = end;
    } while (start < lineEnd);
    line++;
  }
  return cuts;
}

/** A place to cut that is not inside a character. */
function whole(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

/** The sheet of this number, or the one that holds this line: rendered, or line by line as it is. */
export function sheetOf(
  text: string,
  where: { index: number } | { line: number },
  rendered: boolean,
): Sheet {
  const cuts = cutsIn(text);
  const index =
    "index" in where ? Math.min(where.index, cuts.length - 1) : sheetWith(where.line, cuts);
  const { start, line, heading = "" } = cuts[index]!;
  const part = text.slice(start, cuts[index + 1]?.start);
  const firstLine = line - (heading.split("\n").length - 1);
  const markup = (rendered && renderMarkdown(heading + part, firstLine)) || [sourceOf(part, line)];
  return { index, count: cuts.length, markup: text === "" ? [] : markup };
}

/** The sheet on which a line starts. A long line fills several. */
function sheetWith(wanted: number, cuts: readonly Cut[]): number {
  const before = cuts.findLastIndex(({ line }) => line < wanted);
  return cuts[before + 1]?.line === wanted ? before + 1 : before;
}

function sourceOf(text: string, firstLine: number): Markup {
  const children = text.split(/(?<=\n)/).map((line, at): Markup => ({
    tag: "span",
    children: [line],
    lines: [firstLine + at, firstLine + at + 1],
  }));
  return { tag: "pre", className: "source", children };
}
