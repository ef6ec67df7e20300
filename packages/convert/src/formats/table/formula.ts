import type { FileOptions } from "../../options.js";
import { counted } from "../../wording.js";

/** What a spreadsheet takes for the start of a formula, after any guards already there. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;

/** These start like a formula, but a spreadsheet only shows them. */
const HARMLESS = /^-(?:\d+(?:\.\d*)?|\.\d+)?$/;

function needsGuard(text: string): boolean {
  return FORMULA.test(text) && !HARMLESS.test(text);
}

/** Adds, or takes off, the apostrophe before text that a spreadsheet would run, and keeps count. */
export class FormulaGuard {
  added = 0;
  removed = 0;
  readonly #options: Pick<FileOptions, "verbatim" | "onNote">;

  constructor(options: Pick<FileOptions, "verbatim" | "onNote">) {
    this.#options = options;
  }

  add(text: string): string {
    if (this.#options.verbatim || !needsGuard(text)) return text;
    this.added++;
    return `'${text}`;
  }

  /** Undoes `add`, and leaves any other apostrophe alone. */
  remove(cell: string): string {
    if (!cell.startsWith("'") || this.#options.verbatim || !needsGuard(cell.slice(1))) return cell;
    this.removed++;
    return cell.slice(1);
  }

  report(): void {
    if (this.added + this.removed === 0) return;
    const change =
      this.added > 0
        ? `${counted(this.added, "cell")} got`
        : `${counted(this.removed, "cell")} lost`;
    this.#options.onNote?.({
      code: "apostrophes",
      message: `${change} the leading apostrophe that keeps a spreadsheet from running text as a formula.`,
      choices: [{ options: { verbatim: true }, outcome: "leaves cells as they are" }],
    });
  }
}
