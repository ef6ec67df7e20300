import type { Hit } from "@pilpack/psi";
import type { Excerpt } from "../contract.js";
import { splitAtMatch } from "../match.js";

const BEFORE = 50;
const AFTER = 140;

/** A hit, cut down to its first match and a little on each side. */
export function excerptOf({ section, line, text, message }: Hit, query: string): Excerpt {
  const [start, match, rest] = splitAtMatch(text, query);
  const before = start.length > BEFORE ? start.slice(-BEFORE).replace(/^(\S* )?/, "…") : start;
  const after = rest.length > AFTER ? `${rest.slice(0, AFTER)}…` : rest;
  return {
    section,
    line,
    isMessage: message !== undefined,
    pieces: [before.toWellFormed(), match, after.toWellFormed()],
  };
}
