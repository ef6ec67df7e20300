import type { Entry, Outcome } from "./contract.js";

/** The kinds of case that the list can be narrowed to. */
export const KIND_NAMES = {
  all: "Every case",
  valid: "Must be accepted",
  refused: "Must be refused",
  ruling: "Decided by a ruling",
  reference: "Decided by the reference",
  failed: "Failed here",
  skipped: "Skipped here",
};

/** One of those kinds. */
export type Kind = keyof typeof KIND_NAMES;

/** Whether a case, which has an outcome once it has run, is of a kind. */
export function isOfKind(kind: Kind, entry: Entry, outcome: Outcome | undefined): boolean {
  return {
    all: true,
    valid: !entry.refusal,
    refused: Boolean(entry.refusal),
    ruling: entry.basis === "ruling",
    reference: entry.fromReference,
    failed: outcome?.status === "fail",
    skipped: outcome?.status === "skipped",
  }[kind];
}

/** Whether a case has every word of a query. "§4" is a whole section, with any of its parts. */
export function matches(
  { id, description, section, refusal = "", codes, checks }: Entry,
  query: string,
): boolean {
  const text = [id, description, section, refusal, ...codes, ...checks].join(" ").toLowerCase();
  const place = `§${section.split(" ")[1]!}.`;
  const words = query.toLowerCase().replaceAll("§ ", "§").split(/\s+/);
  return words.every((word) =>
    word.startsWith("§") ? word === "§" || place.startsWith(`${word}.`) : text.includes(word),
  );
}
