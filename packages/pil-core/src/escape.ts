/** Control characters, line separators and direction overrides: what a terminal acts on. */
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** The same, and what takes no room, so that two names that differ never look alike. */
const HIDDEN = new RegExp(`${ACTIVE.source}|[\\p{Bidi_Control}\\u200b\\ufeff]`, "gu");

/** What a terminal acts on, but for tabs and line ends. A lone CR would overwrite its line, so it stays in. */
const ACTIVE_IN_PROSE = new RegExp(`(?![\\t\\n]|\\r\\n)${ACTIVE.source}`, "gu");

/** JSON's spelling, so that escaped JSON is still JSON with the same value. */
function spell(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Makes a user's text safe to show on one line of a terminal or a page. */
export function escapeLine(text: string): string {
  return text.replace(HIDDEN, spell);
}

/** Makes a user's text safe to show on a terminal, keeping its tabs and line ends. */
export function escapeText(text: string): string {
  return text.replace(ACTIVE_IN_PROSE, spell);
}
