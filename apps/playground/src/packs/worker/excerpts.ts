import type { Hit } from "@pilpack/psi";
import type { Excerpt } from "../contract.js";

const BEFORE = 50;
const AFTER = 140;

/** A hit, cut down to its first match and a little on each side. */
export function excerptOf({ section, line, text, message }: Hit, query: string): Excerpt {
  const whole = text.normalize();
  const literal = query.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const { index = 0, 0: match = "" } =
    new RegExp(literal, "iu").exec(whole) ?? ({} as Partial<RegExpExecArray>);
  const end = index + match.length;
  const before =
    index > BEFORE
      ? whole.slice(index - BEFORE, index).replace(/^(\S* )?/, "…")
      : whole.slice(0, index);
  const after = whole.slice(end, end + AFTER) + (whole.length > end + AFTER ? "…" : "");
  return {
    section,
    line,
    isMessage: message !== undefined,
    pieces: [before.toWellFormed(), match, after.toWellFormed()],
  };
}
