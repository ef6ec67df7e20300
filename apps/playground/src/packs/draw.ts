import type { Markup } from "./contract.js";

/** The elements that Markdown may make. None of them loads, runs or leads anywhere. */
const TAGS = new Set(
  "p h3 h4 h5 h6 ul ol li blockquote pre code em strong s span br hr table thead tbody tr th td".split(
    " ",
  ),
);

/** Markup as nodes, made without parsing any HTML. Each block that holds `line` is marked as found. */
export function draw(markup: Markup, line: number | undefined): Node {
  if (typeof markup === "string") return document.createTextNode(markup);
  const { tag, className, start, lines, children } = markup;
  const element = document.createElement(TAGS.has(tag) ? tag : "span");
  if (className) element.className = className;
  if (start !== undefined) element.setAttribute("start", String(start));
  if (lines && line !== undefined && lines[0] <= line && line < lines[1])
    element.classList.add("found");
  for (const child of children) element.append(draw(child, line));
  return element;
}
