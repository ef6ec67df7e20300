import { concat, sameBytes } from "../container/bytes.js";
import { BOM, encode, isUtf16 } from "../container/text.js";
import { PsiError } from "../errors.js";
import type { Limits } from "../limits.js";
import { idFrom } from "../messages/ids.js";
import { WRONG_LAYOUTS } from "../messages/layout.js";
import { LF } from "../messages/lines.js";
import { idText, timeSpanOf } from "../messages/message.js";
import { CHUNK_BYTES } from "../storage/storage.js";
import { changedMeanwhile } from "../writing/edit.js";
import { messageIn } from "../writing/message-lines.js";
import { linesOf, type PackFile } from "../writing/pack-files.js";
import { interleave, type Item, itemsBy, type Turn } from "./interleave.js";
import { each, eachInTurn, type Pair } from "./sides.js";

// The messages and the custody ledger are records: their lines are united by time, with their bytes.

/** What a line is known by and when it is from, where it says. */
type Reader = (
  text: string,
  limits: Limits,
) => { key?: string; time?: unknown; isMessage?: boolean };

/** Two hosts may both count their ids up from the same number, so the text must agree too. */
export const readMessage: Reader = (text, limits) => {
  const message = messageIn(text, limits);
  if (!message) return {};
  const id = idText(message.id);
  return { key: id && idFrom(id, message.content), time: message.timestamp, isMessage: true };
};

/** An entry starts with its date. */
export const readCustody: Reader = (text) => ({
  time: /^\W*(\d{4}-\d\d-\d\d(T[\d:.+-]*\dZ?)?)/.exec(text)?.[1],
});

/** Two records as one. */
export interface UnitedRecord {
  readonly file: PackFile;
  /** How many messages only their side had. */
  readonly gained: number;
  /** Whether a side had a message in a form that gave way to the other's. */
  readonly displaced: Pair<boolean>;
}

interface Line extends Item {
  readonly isMessage: boolean;
}

const BOM_BYTES = encode(BOM);
const decoder = new TextDecoder();

/** Unites two records. Only the lines after the start that they share are parsed, or held in mind. */
export async function uniteRecords(
  files: Pair<PackFile>,
  reader: Reader,
  limits: Limits,
): Promise<UnitedRecord> {
  const shared = await sharedLines(files, limits);
  const sides = await eachInTurn(files, (file) => linesAfter(shared, file, reader, limits));
  const turns = interleave(sides);
  const ourKeys = new Set(sides[0].map(({ key }) => key));
  const forms = new Map<string, string>();
  const displaced: [boolean, boolean] = [false, false];
  let [gained, isOurs] = [0, true];
  for (const [{ key, form, isMessage }, side, isTaken] of itemsBy(turns, sides)) {
    if (isTaken) forms.set(key, form);
    else displaced[side] ||= forms.get(key) !== form;
    if (isTaken && isMessage && !ourKeys.has(key)) gained++;
    isOurs &&= (side === 0) === isTaken;
  }
  const file = isOurs
    ? files[0]
    : { read: () => united(files, shared, turns, limits), mode: files[0].mode };
  return { file, gained, displaced };
}

async function* eachLine(file: PackFile, limits: Limits): AsyncGenerator<Uint8Array, void> {
  for await (const lines of linesOf(file, limits)) yield* lines;
}

/** How many lines the two files start with alike. */
async function sharedLines(files: Pair<PackFile>, limits: Limits): Promise<number> {
  const theirs = eachLine(files[1], limits);
  let count = 0;
  try {
    for await (const line of eachLine(files[0], limits)) {
      const { value } = await theirs.next();
      if (count === 0) [line, value ?? line].forEach(checkStart);
      if (!value || !sameBytes(line, value)) break;
      count++;
    }
    return count;
  } finally {
    await theirs.return();
  }
}

/** Refuses a file whose lines are not its entries, and would be garbled. */
function checkStart(line: Uint8Array): void {
  const layout = isUtf16(line)
    ? "UTF-16"
    : /^\[\s*(\{|$)/.test(decoder.decode(line)) && "a JSON array";
  if (layout) throw new PsiError("invalid", `A record is ${layout}. ${WRONG_LAYOUTS[layout]}`);
}

async function linesAfter(
  count: number,
  file: PackFile,
  reader: Reader,
  limits: Limits,
): Promise<Line[]> {
  const found: Line[] = [];
  const repeats = new Map<string, number>();
  let time = -Infinity;
  for await (const lines of linesOf(file, limits)) {
    for (const line of lines) {
      if (count-- > 0) continue;
      const text = decoder.decode(line).trim();
      const form = idFrom(text);
      const { key = form, time: written, isMessage = false } = reader(text, limits);
      const repeat = repeats.get(key) ?? 0;
      repeats.set(key, repeat + 1);
      // A line without a time stays behind the one before it.
      time = timeSpanOf(written)?.[0] ?? time;
      found.push({
        key: repeat ? `${key} ${repeat}` : key,
        time,
        size: line.length,
        form,
        isMessage,
      });
    }
  }
  return found;
}

async function* united(
  files: Pair<PackFile>,
  shared: number,
  turns: readonly Turn[],
  limits: Limits,
): AsyncGenerator<Uint8Array, void> {
  const sides = each(files, (file) => eachLine(file, limits));
  let parts: Uint8Array[] = [];
  let size = 0;
  let previous: Uint8Array | undefined;
  try {
    for (let at = -2 * shared; at < turns.length; at++) {
      const [side, isTaken] = turns[at] ?? (at % 2 ? [1, false] : [0, true]);
      const { value: line } = await sides[side].next();
      if (!line) throw changedMeanwhile();
      if (!isTaken) continue;
      if (previous && previous.at(-1) !== LF) parts.push(Uint8Array.of(LF));
      const hasStrayBom =
        previous && line[0] === BOM_BYTES[0] && sameBytes(line.subarray(0, 3), BOM_BYTES);
      parts.push(hasStrayBom ? line.subarray(3) : line);
      previous = line;
      if ((size += line.length) < CHUNK_BYTES) continue;
      yield concat(parts);
      [parts, size] = [[], 0];
    }
    yield concat(parts);
  } finally {
    for (const lines of sides) await lines.return();
  }
}

/** How many messages a file holds. */
export async function countMessagesIn(file: PackFile, limits: Limits): Promise<number> {
  let count = 0;
  for await (const lines of linesOf(file, limits)) {
    for (const line of lines) if (messageIn(line, limits)) count++;
  }
  return count;
}
