import markdownIt, { type Token } from "markdown-it";
import type { Element, Markup } from "../contract.js";

// Raw HTML stays text. Every link is parsed, even `javascript:`, since none will be followed.
// What a model would read stays as it is written: the definitions of links, and entities.
const parser = markdownIt({ html: false, maxNesting: 100 }).disable(["reference", "entity"]);
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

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
 * Text that would make too many elements to draw, or of which a word would not show, gives undefined.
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
      if (token.type === "link_open")
        addresses.push(token.markup === "autolink" ? "" : addressOf(token));
    } else {
      open.pop();
      const address = token.type === "link_close" && addresses.pop();
      if (address) add(span("address", ` (${address})`));
    }
  }
  return showsEveryWord(root, text) ? root.children : undefined;
}

/** Whatever is neither space nor the punctuation that Markdown is written in. */
const WORD = /[^\s!-/:-@[-`{-~]+/g;

/** Markdown drops some text without a sign, such as a row's extra cells or what nests too deeply. */
function showsEveryWord(root: Element, source: string): boolean {
  const shown = new Map<string, number>();
  for (const word of textIn(root).match(WORD) ?? []) shown.set(word, (shown.get(word) ?? 0) + 1);
  return (source.match(WORD) ?? []).every((word) => {
    const left = shown.get(word) ?? 0;
    shown.set(word, left - 1);
    return left > 0;
  });
}

function textIn(markup: Markup): string {
  return typeof markup === "string"
    ? markup
    : [markup.value, ...markup.children.map(textIn)].join(" ");
}

/** Where a link or an image leads, with its title. */
function addressOf({ attrs }: Token): string {
  return (attrs ?? []).flatMap(([name, value]) => (name === "alt" ? [] : value)).join(" ");
}

function span(className: string, text: string): Element {
  return { tag: "span", className, children: [text] };
}

function containerOf(token: Token): Element {
  if (token.type === "link_open") return { tag: "span", className: "unlinked", children: [] };
  return {
    tag: HEADINGS[token.tag] ?? token.tag,
    children: [],
    ...(token.type === "list_item_open" && token.info && { value: Number(token.info) }),
  };
}

function leafOf(token: Token): Markup {
  const { type, tag, content, info } = token;
  if (type === "softbreak") return "\n";
  if (type === "hardbreak" || type === "hr") return { tag, children: [] };
  if (type === "code_inline") return { tag: "code", children: [content] };
  if (type === "fence" || type === "code_block")
    return { tag: "pre", children: info ? [span("address", `${info}\n`), content] : [content] };
  if (type === "image")
    return span("image", `Image not loaded${content && `: ${content}`} (${addressOf(token)})`);
  return content;
}
