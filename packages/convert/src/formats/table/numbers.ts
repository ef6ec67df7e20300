import type { Choice } from "../../errors.js";
import { quoted } from "../../wording.js";

/** The mark between a number's whole part and its fraction. */
export type DecimalMark = "point" | "comma";

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WITH_MARK = {
  point: /^[-+]?(?:[1-9]\d{0,2}(?:[,'’ \u00a0\u202f]\d{3})+|\d*)(?:\.\d+)?(?:e[-+]?\d+)?$/i,
  comma: /^[-+]?(?:[1-9]\d{0,2}(?:[.'’ \u00a0\u202f]\d{3})+|\d*)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};

/**
 * A cell's number with a decimal point and no thousands separators; undefined if it holds none.
 * Unless `mark` says which is the decimal mark, a comma or a separator makes it no number.
 */
export function plainNumber(cell: string, mark: DecimalMark | undefined): string | undefined {
  const text = cell.trim().replace("\u2212", "-");
  if (mark !== "comma" && PLAIN.test(text)) return text;
  if (!mark || !WITH_MARK[mark].test(text)) return undefined;
  const plain =
    mark === "point"
      ? text.replace(/[^-+.\de]/gi, "")
      : text.replace(/[^-+,\de]/gi, "").replace(",", ".");
  return PLAIN.test(plain) ? plain : undefined;
}

/** For a cell that would be a number if the decimal mark were known: its readings. */
export function findAmbiguity(cell: string): { cause: string; choices: Choice[] } | undefined {
  const choices = (["comma", "point"] as const).flatMap((decimal) => {
    const plain = plainNumber(cell, decimal);
    return plain === undefined ? [] : { options: { decimal }, outcome: `reads it as ${plain}` };
  });
  if (choices.length === 0) return undefined;
  const mark = cell.includes(",") ? "comma" : "point";
  const cause =
    choices.length === 2 && /[.,]/.test(cell)
      ? `a decimal ${mark} or a thousands separator`
      : cell.includes(",") && needsDecimalComma(cell)
        ? "a decimal comma"
        : "a thousands separator";
  return { cause: `${quoted(cell)} has ${cause}`, choices };
}

/** Whether a point could be a thousands separator, as in 1.000. */
export function mayGroupThousands(cell: string): boolean {
  return /^\s*[-+]?[1-9]\d{0,2}\.\d{3}\s*$/.test(cell);
}

/** Whether a cell can only be read with a decimal comma, as 1,5 and 1.234,56 can. */
function needsDecimalComma(cell: string): boolean {
  return plainNumber(cell, "comma") !== undefined && plainNumber(cell, "point") === undefined;
}

/**
 * Whether a table may use points for thousands: it has decimal commas, or it has the semicolons
 * that go with them and no number, such as 0.5, that shows a decimal point.
 */
export function doubtsPoints(cells: string[], delimiter: string): boolean {
  const needsPoint = (cell: string): boolean =>
    plainNumber(cell, "point") !== undefined && plainNumber(cell, "comma") === undefined;
  return cells.some(needsDecimalComma) || (delimiter === ";" && !cells.some(needsPoint));
}
