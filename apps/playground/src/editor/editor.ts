import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Mistake } from "../codec/contract.js";
import { look } from "./look.js";

/** What an editor shows, and whom it tells of edits. */
export interface EditorProps {
  label: string;
  hint: string;
  text: string;
  mistakes: readonly Mistake[];
  onedit: (text: string) => void;
  /** Told of the line and the column, counted from 1, whenever the caret is moved. */
  oncaret?: (line: number, column: number) => void;
}

/** An editor that is on the page. */
export interface Editor {
  setText(text: string): void;
  mark(mistakes: readonly Mistake[]): void;
  select(mistake: Mistake): void;
  destroy(): void;
}

/** Marks a change that was not typed, and so is not reported as an edit. */
const fromOutside = Annotation.define<true>();

/** Puts an editor in `host`. Tab is left alone, so that it moves on to the next control. */
export function mountEditor(host: HTMLElement, props: EditorProps): Editor {
  let known = props.text;
  const view = new EditorView({
    // In a shadow root its styles are constructed sheets. Elsewhere they are a <style> tag, which
    // the page's policy would have to allow.
    parent: host.attachShadow({ mode: "open" }),
    doc: known,
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), json(), look],
      [keymap.of([...defaultKeymap, ...historyKeymap]), placeholder(props.hint)],
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, transactions, state }) => {
        if (transactions.some((change) => change.annotation(fromOutside))) return;
        if (docChanged) props.onedit((known = state.doc.toString()));
        const { head } = state.selection.main;
        const line = state.doc.lineAt(head);
        if (selectionSet) props.oncaret?.(line.number, head - line.from + 1);
      }),
    ],
  });

  // The editor counts CRLF as one character. A mistake may also be in text that has since shrunk.
  const placed = (at: number): number =>
    Math.min(known.slice(0, at).replaceAll("\r\n", "\n").length, view.state.doc.length);

  return {
    setText(text) {
      if (text === known) return;
      const changes = { from: 0, to: view.state.doc.length, insert: (known = text) };
      view.dispatch({ changes, annotations: fromOutside.of(true) });
    },
    mark(mistakes) {
      const diagnostics = mistakes.map(({ message, from, to }) => {
        return { severity: "error", message, from: placed(from), to: placed(to) } as const;
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
      const [first] = diagnostics;
      if (first && !view.hasFocus)
        view.dispatch({ effects: EditorView.scrollIntoView(first.from) });
    },
    select({ from, to }) {
      view.focus();
      view.dispatch({
        selection: { anchor: placed(from), head: placed(to) },
        effects: EditorView.scrollIntoView(placed(from), { y: "center" }),
      });
    },
    destroy: () => view.destroy(),
  };
}
