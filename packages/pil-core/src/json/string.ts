/** Anything but the characters that stand for themselves between quotes. */
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

/** A string as JSON. Most need no escape, and testing is quicker than calling `JSON.stringify`. */
export function stringToJson(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}
