import type { Markup, SearchTarget } from "./contract.js";
import { splitAtMatch } from "./match.js";

/** The elements that Markdown may make. None of them loads, runs or leads anywhere. */
const TAGS = new Set(
  "p h3 h4 h5 h6 ul ol li blockquote pre code em strong s span br hr table thead tbody tr th td".split(
    " ",
  ),
);

/** Markup as nodes, made without parsing any HTML. Each block that holds the sought line is marked as found. */
export function draw(markup: Markup, sought: SearchTarget | undefined, isFound = false): Node {
  if (typeof markup === "string") return drawText(markup, isFound ? sought?.query : undefined);
  const { tag, className, value, lines, children } = markup;
  const element = document.createElement(TAGS.has(tag) ? tag : "span");
  if (className) element.className = className;
  if (value !== undefined) element.setAttribute("value", String(value));
  // A wide table scrolls, so the keyboard must reach it.
  if (tag === "table") element.tabIndex = 0;
  const holdsLine = lines && sought && lines[0] <= sought.line && sought.line < lines[1];
  if (holdsLine) element.classList.add("found");
  for (const child of children) element.append(draw(child, sought, holdsLine ?? isFound));
  return element;
}

function drawText(text: string, query: string | undefined): Node {
  const [before, match, after] = query ? splitAtMatch(text, query) : [];
  if (!match) return document.createTextNode(text);
  const pieces = document.createDocumentFragment();
  pieces.append(
    before!,
    Object.assign(document.createElement("mark"), { textContent: match }),
    after!,
  );
  return pieces;
}
