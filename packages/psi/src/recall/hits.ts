import { remember } from "../collections.js";
import { type MessageText, textsOf } from "../messages/texts.js";
import type { Hit } from "../reading/hit.js";
import type { Chosen } from "./choice.js";
import type { Entry } from "./entries.js";
import type { Part, Reader } from "./parts.js";
import { NONE, type Past } from "./past.js";
import type { Quoter } from "./quotes.js";
import { changed } from "./record.js";

/** A message, or a paragraph of a section, that may answer a question. */
export interface Recollection extends Hit {
  /** Higher is better. It means something only beside the others of the same call. */
  readonly score: number;
  /** Up to two neighbours on each side, oldest first, from the same conversation or section. */
  readonly before: Hit[];
  readonly after: Hit[];
}

const NEIGHBOURS = 2;
/** Characters of an excerpt. */
const [HIT_LENGTH, NEIGHBOUR_LENGTH] = [600, 200];

/** Reads the chosen passages and their neighbours from the pack. The index holds no text. */
export async function readHits(
  reader: Reader,
  past: Past,
  chosen: readonly Chosen[],
  quote: Quoter,
): Promise<Recollection[]> {
  const groups = chosen.map(({ passage, score }) => ({
    passage,
    score,
    before: neighboursOf(past, passage, past.previous).reverse(),
    after: neighboursOf(past, passage, past.next),
  }));
  const passages = groups.flatMap(({ passage, before, after }) => [passage, ...before, ...after]);
  const entries = await readEntries(reader, past, passages);
  const hitAt = (passage: number, length = NEIGHBOUR_LENGTH): Hit => {
    const { part, line } = past.locate(passage);
    const entry = entries.get(part)?.get(line);
    if (!entry) throw changed();
    const found = { section: part.place.name, line, ...entry.origin };
    if ("text" in entry) return { ...found, ...quote([{ text: entry.text }], length) };
    const texts: MessageText[] = textsOf(entry.message).filter(({ field }) => field !== "speaker");
    if (texts.length === 0) texts.push({ field: "content", text: "" });
    return { ...found, ...quote(texts, length), message: entry.message };
  };
  return groups.map(({ passage, score, before, after }) => ({
    ...hitAt(passage, HIT_LENGTH),
    score,
    before: before.map((near) => hitAt(near)),
    after: after.map((near) => hitAt(near)),
  }));
}

/** A passage of each of the nearest entries on one side. */
function neighboursOf(past: Past, passage: number, links: Int32Array): number[] {
  const found: number[] = [];
  for (let at = links[passage]!; at !== NONE && found.length < NEIGHBOURS; at = links[at]!) {
    if (!past.isSameEntry(at, found.at(-1) ?? passage)) found.push(at);
  }
  return found;
}

async function readEntries(
  reader: Reader,
  past: Past,
  passages: number[],
): Promise<Map<Part, Map<number, Entry>>> {
  const wanted = new Map<Part, Set<number>>();
  // In the order of the file, which a zip can read in one pass.
  for (const passage of passages.sort((a, b) => a - b)) {
    const { part, line } = past.locate(passage);
    remember(wanted, part, () => new Set()).add(line);
  }
  const entries = new Map<Part, Map<number, Entry>>();
  for (const [part, lines] of wanted) {
    const read = remember(entries, part, () => new Map<number, Entry>());
    for (const entry of await reader.entries(part, lines)) {
      if (lines.has(entry.line)) read.set(entry.line, entry);
    }
  }
  return entries;
}
