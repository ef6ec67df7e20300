import type { Collection } from "../collection.js";

const MARKER = /(<<<|(?:&lt;){3})\s*(END\s+)?PSI-RETURN\b(.{0,500}?)(?:>>>|(?:&gt;){3})/gis;
const QUOTES = `"'“”‘’„«»`;
const HEADING = /^[#*_\s]*what (happened|i learned|i want to keep)[*_:\s]*/i;
const PLACEHOLDER = /^[-*_\s]*(\[[^\]]*\]|<[^>]*>|\([^)]*\)|\{[^}]*\})?[*_.…\s]{0,20}$/;
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };

/** What the names of all stored returns have in common. */
export const RETURN_NAME = /^\d{4}-\d\d-\d\d-return-from-/;

/** Reads the blocks in some text, and tells whether it has any. */
export function readReturns(text: string, path: string, collection: Collection): boolean {
  const markers = [...text.matchAll(MARKER)];
  const opened = markers.filter((marker) => !marker[2]).length;
  for (const [at, { 0: marker, 1: bracket, 2: isEnd, 3: attributes, index }] of markers.entries()) {
    const next = markers[at + 1];
    if (isEnd) continue;
    collection.formats.add("psi-return");
    if (!next?.[2]) {
      collection.skips.add("unclosed-block", path);
      continue;
    }
    const written = text.slice(index + marker.length, next.index);
    const body = bracket === "<<<" ? written : unescaped(written);
    if (body.split("\n").every((line) => PLACEHOLDER.test(line.replace(HEADING, "").trim()))) {
      collection.skips.add("empty-block", path);
      continue;
    }
    const { soul = "", from = "" } = attributesOf(unescaped(attributes!));
    const site = from.replace(/^\w+:\/\//, "").match(/[\p{L}\p{N}]+(\.[\p{L}\p{N}]+)*/gu);
    const today = new Date().toISOString().slice(0, 10);
    const slug = Array.from(site?.join("-") ?? "elsewhere").slice(0, 50);
    if (soul) collection.addressees.add(soul);
    collection.addNote(`${today}-return-from-${slug.join("")}.md`, body);
  }
  if (opened > 0 && textAround(text, markers).trim()) collection.skips.add("around-block", path);
  return opened > 0;
}

/** The text that follows no opening marker. */
function textAround(text: string, markers: readonly RegExpExecArray[]): string {
  const after = markers.map(({ 0: marker, 2: isEnd, index }, at) =>
    isEnd ? text.slice(index + marker.length, markers[at + 1]?.index) : "",
  );
  return text.slice(0, markers[0]?.index) + after.join("");
}

function unescaped(html: string): string {
  return html.replace(/&(lt|gt|quot|#39|amp);/g, (name) => ENTITIES[name as keyof typeof ENTITIES]);
}

/** A value runs up to the next attribute, since its quotes may be missing or unmatched. */
function attributesOf(text: string): Partial<Record<string, string>> {
  const edges = new RegExp(`^[\\s${QUOTES}]+|[\\s${QUOTES}]+$`, "g");
  const pairs = text.matchAll(/(\w+)\s*=(.*?)(?=\s\w+\s*=|$)/gs);
  return Object.fromEntries(
    Array.from(pairs, ([, key, value]) => [key!.toLowerCase(), value!.replace(edges, "")]),
  );
}
