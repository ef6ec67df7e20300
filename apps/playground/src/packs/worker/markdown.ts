import markdownIt, { type Token } from "markdown-it";
import type { Element, Markup } from "../contract.js";

// Raw HTML stays text. Every link is parsed, even `javascript:`, since none will be followed.
const parser = markdownIt({ html: false, maxNesting: 20 });
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

/** A sheet that is all one table has about half as many. */
const MOST_TOKENS = 12_000;

/** The page has a title and a card has another, so a section's headings start below those. */
const HEADINGS: Partial<Record<string, string>> = {
  h1: "h3",
  h2: "h4",
  h3: "h5",
  h4: "h6",
  h5: "h6",
};

/**
 * Markdown as a tree of elements and text. A link's address is shown beside its words and an image
 * is only named, so nothing in the result can run, load or lead anywhere.
 * Text that would make too many elements to draw gives undefined.
 */
export function renderMarkdown(text: string, firstLine: number): Markup[] | undefined {
  const tokens = parser.parse(text, {}).flatMap((block) => block.children ?? block);
  if (tokens.length > MOST_TOKENS) return undefined;

  const root: Element = { tag: "div", children: [] };
  const open = [root];
  const addresses: string[] = [];
  const add = (markup: Markup): void => void open.at(-1)!.children.push(markup);
  const placed = ({ map }: Token): Pick<Element, "lines"> =>
    map ? { lines: [firstLine + map[0], firstLine + map[1]] } : {};

  for (const token of tokens) {
    if (token.hidden) continue;
    if (token.nesting === 0) {
      const leaf = leafOf(token);
      add(typeof leaf === "string" ? leaf : { ...leaf, ...placed(token) });
    } else if (token.nesting > 0) {
      const element = { ...containerOf(token), ...placed(token) };
      add(element);
      open.push(element);
      if (token.type === "link_open") addresses.push(String(token.attrGet("href") ?? ""));
    } else {
      const { children } = open.pop()!;
      const address = token.type === "link_close" && addresses.pop();
      if (address && address !== children[0]) add(span("address", ` (${address})`));
    }
  }
  return root.children;
}

function span(className: string, text: string): Element {
  return { tag: "span", className, children: [text] };
}

function containerOf(token: Token): Element {
  if (token.type === "link_open") return { tag: "span", className: "unlinked", children: [] };
  const start = token.attrGet("start");
  return {
    tag: HEADINGS[token.tag] ?? token.tag,
    children: [],
    ...(start !== null && { start: Number(start) }),
  };
}

function leafOf({ type, tag, content }: Token): Markup {
  if (type === "softbreak") return "\n";
  if (type === "hardbreak" || type === "hr") return { tag, children: [] };
  if (type === "code_inline") return { tag: "code", children: [content] };
  if (type === "fence" || type === "code_block") return { tag: "pre", children: [content] };
  if (type === "image") return span("image", `Image not loaded${content && `: ${content}`}`);
  return content;
}
