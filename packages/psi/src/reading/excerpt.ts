/** The part of a text from `start` up to `end`, on one line, with "…" where it was cut. */
export function excerpt(text: string, start: number, end: number): string {
  const part = text.slice(Math.max(0, start), end).toWellFormed().replace(/\s+/g, " ");
  return `${start > 0 ? "…" : ""}${part}${end < text.length ? "…" : ""}`;
}
