import { foldPath } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";

/**
 * What stands where the two sides clash. `ours` is the pack that is changed, the upper side of git's
 * markers, or the file that kept its name. `both` keeps the lines of the two.
 */
export type Choice = "ours" | "theirs" | "both";

/** Something open that the two sides changed in different ways. */
export interface Clash {
  /** The section, or `manifest.json`. */
  readonly name: string;
  /** Lines that both rewrote, a section that one removed, a file that is not shown, or a manifest key. */
  readonly kind: "lines" | "removed" | "file" | "key";
  /** What each side has there: "" for a file that is not shown, and undefined where it was removed. */
  readonly ours: string | undefined;
  readonly theirs: string | undefined;
  /** Where our lines start, counted from 1. */
  readonly line?: number;
}

/** The refusal of a merge that the keeper must decide. Nothing has been changed. */
export class ClashError extends PsiError {
  readonly clashes: readonly Clash[];

  constructor(clashes: readonly Clash[]) {
    const names = [...new Set(clashes.map(({ name }) => quote(name)))].join(", ");
    super("conflict", `Both sides changed ${names}, so nothing was merged.`, "both-changed");
    this.clashes = clashes;
  }
}

/** The keeper's choices, and the clashes that they have and have not decided. */
export class Clashes {
  readonly decided: Clash[] = [];
  readonly open: Clash[] = [];
  readonly #choices: Map<string, Choice>;

  /** `prefer` is one choice for all, or one for each name, where `*` is every other. */
  constructor(prefer: Choice | Readonly<Record<string, Choice>> = {}) {
    const given = Object.entries(typeof prefer === "string" ? { "*": prefer } : prefer);
    if (given.some(([, choice]) => !["ours", "theirs", "both"].includes(choice))) {
      throw new PsiError("invalid", "What is preferred is ours, theirs or both.");
    }
    this.#choices = new Map(given.map(([name, choice]) => [foldPath(name), choice]));
  }

  /** The keeper's choice. Without one, the work goes on with ours, to find the other clashes. */
  decide(clash: Clash): Choice {
    const choice = this.#choices.get(foldPath(clash.name)) ?? this.#choices.get("*");
    const canHaveBoth = clash.kind === "lines" || clash.kind === "removed";
    const isDecided = choice !== undefined && (choice !== "both" || canHaveBoth);
    (isDecided ? this.decided : this.open).push(clash);
    return isDecided ? choice : "ours";
  }
}
