/** What a spreadsheet takes for the start of a formula, after any guards already there. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;

/** These start like a formula, but a spreadsheet only shows them. */
const HARMLESS = /^-(?:\d+(?:\.\d*)?|\.\d+)?$/;

/** Puts an apostrophe before text that a spreadsheet would run. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, and leaves any other apostrophe alone. */
export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && guardFormula(cell.slice(1)) === cell ? cell.slice(1) : cell;
}
