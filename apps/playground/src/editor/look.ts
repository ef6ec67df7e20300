import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--text)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--blue)" },
  { tag: [tags.bool, tags.null], color: "var(--violet)" },
  { tag: tags.punctuation, color: "var(--muted)" },
]);

const frame = EditorView.theme({
  "&": { height: "100%", fontSize: "12px" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": {
    fontFamily: "var(--mono)",
    lineHeight: "19px",
    scrollbarWidth: "thin",
    scrollbarColor: "var(--strong-line) transparent",
  },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)" },
  // A line that wraps hangs, so that it is not taken for a new one.
  ".cm-line": { padding: "0 8px 0 calc(4px + 4ch)", textIndent: "-4ch" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--muted)", fontSize: "11px" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "30px", padding: "0 6px" },
  ".cm-placeholder": { color: "var(--muted)", textIndent: "0" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--strong-line)" },
  ".cm-lintRange-error": {
    // The usual squiggle is an image in a data: address, which the page's policy refuses.
    backgroundImage: "none",
    backgroundColor: "color-mix(in srgb, var(--red) 12%, transparent)",
    textDecoration: "underline wavy var(--red)",
    textUnderlineOffset: "3px",
  },
  ".cm-tooltip": {
    border: "1px solid var(--strong-line)",
    background: "var(--surface)",
    fontFamily: "var(--sans)",
  },
});

/** The page's colours and type, for the editor. */
export const look: Extension = [frame, syntaxHighlighting(colours)];
