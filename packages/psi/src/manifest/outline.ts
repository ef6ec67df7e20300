import { visit } from "jsonc-parser";
import { PsiError } from "../errors.js";
import { enforce, type Limits } from "../limits.js";

/** Where a JSON value stands in its text. */
export interface Span {
  /** Where the member starts: at its key in an object, and at its value otherwise. */
  readonly from: number;
  readonly key?: string | undefined;
  readonly keyEnd: number;
  readonly start: number;
  end: number;
  /** The members of an object or array, repeated keys included. */
  readonly members?: Span[] | undefined;
}

/** Locates every value of strict JSON. An error says where the text breaks and quotes none of it. */
export function outline(text: string, limits: Limits): Span {
  const top: Span[] = [];
  const open: Span[] = [];
  let key: Pick<Span, "key" | "from" | "keyEnd"> | undefined;
  const add = (start: number, length: number, members?: Span[]): Span => {
    const { from = start, keyEnd = start } = key ?? {};
    const span = { from, key: key?.key, keyEnd, start, end: start + length, members };
    key = undefined;
    (open.at(-1)?.members ?? top).push(span);
    return span;
  };
  const begin = (start: number): void => {
    enforce(limits, "manifestDepth", open.push(add(start, 1, [])), "The manifest's nesting");
  };
  const end = (start: number): void => {
    const span = open.pop();
    if (span) span.end = start + 1;
  };
  visit(
    text.replace(/^\uFEFF/, " "),
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name, from, length) => (key = { key: name, from, keyEnd: from + length }),
      onLiteralValue: (_value, start, length) => add(start, length),
      onError: (_error, _start, _length, line, column) => {
        const message = `The JSON is not valid at line ${line + 1}, column ${column + 1}.`;
        throw new PsiError("unreadable-manifest", message, "manifest-syntax");
      },
    },
    { disallowComments: true },
  );
  return top[0] as Span; // Text without a value is an error above.
}

/** The value at a span. */
export function valueAt(text: string, span: Span): unknown {
  return JSON.parse(text.slice(span.start, span.end));
}

/** A value as JSON with one spacing and one way to escape. Numbers keep every digit. */
export function canonical(text: string, span: Span): string {
  const first = text.charAt(span.start);
  if (first === '"') return JSON.stringify(valueAt(text, span));
  if (!span.members) return text.slice(span.start, span.end);
  const members = span.members.map(
    (member) => (first === "{" ? `${JSON.stringify(member.key)}:` : "") + canonical(text, member),
  );
  return first + members.join() + text.charAt(span.end - 1);
}
