import { concat } from "../container/bytes.js";
import { PsiError } from "../errors.js";
import { enforce } from "../limits.js";
import { isCount } from "../manifest/manifest.js";
import type { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
import { CHUNK_BYTES, withFile } from "../storage/storage.js";
import { idFrom } from "./ids.js";
import { gather, LF, type MessageLine, type Messages, parseLines, splitLines } from "./lines.js";

/** The start of a line of the messages file. It stays good as messages are appended. */
export interface Cursor {
  readonly offset: number;
  readonly line: number;
  /** A hash of how that line begins, which shows whether a rewrite has moved it. */
  readonly hash?: string;
}

/** A hundred or so messages, and the cursor from which a stream starts with them again. */
export interface MessageBatch extends Messages {
  readonly start: Cursor;
}

/** Avoids strings so long that V8 gives each its own pages, which doubles the cost of decoding. */
const BATCH_BYTES = 32 * 1024;
/** Enough of a line to hold its id and its time. */
const HASHED_LENGTH = 200;

/** Enough for some 50 ordinary messages. */
const FIRST_TAIL_BYTES = 16 * 1024;

/** The messages file, unless the pack has none and claims no messages. */
export async function locateMessages(gate: Gate): Promise<Place | undefined> {
  const name = gate.manifest.name("messagesFile");
  const place = name === undefined ? name : await gate.locate(name);
  return place?.state === "missing" && !gate.manifest.messageCount ? undefined : place;
}

/** Cuts a file into runs of whole lines, and refuses a line as soon as it is too long. */
export async function* runsOfLines(
  gate: Gate,
  place: Place,
  from: number,
): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  for await (const chunk of gate.chunks(place, from)) {
    for (let at = 0; at < chunk.length; at += BATCH_BYTES) {
      const part = chunk.subarray(at, at + BATCH_BYTES);
      checkLengths(gate, part, heldBytes);
      const end = part.lastIndexOf(LF) + 1;
      if (end > 0) {
        yield concat([...held, part.subarray(0, end)]);
        held = [];
        heldBytes = 0;
      }
      held.push(part.subarray(end));
      heldBytes += part.length - end;
    }
  }
  if (heldBytes > 0) yield concat(held);
}

/** Checks each line of some bytes, the first of which began `before` bytes earlier. */
function checkLengths({ limits }: Gate, bytes: Uint8Array, before = 0): void {
  for (let start = -before, end; bytes.length - start > limits.lineBytes; start = end + 1) {
    end = bytes.indexOf(LF, Math.max(start, 0));
    enforce(limits, "lineBytes", (end < 0 ? bytes.length : end) - start, "A message line");
  }
}

/** Streams the messages, oldest first. */
export async function* streamMessages(
  gate: Gate,
  start: Cursor = { offset: 0, line: 1 },
): AsyncGenerator<MessageBatch, void> {
  if (!isCount((start as Cursor | null)?.offset) || !Number.isInteger(start.line)) {
    throw new PsiError("invalid", "That is not a cursor.");
  }
  const place = await locateMessages(gate);
  let { offset, line, hash: expected } = start;
  for await (const run of place ? runsOfLines(gate, place, offset) : []) {
    const texts = splitLines(run);
    const hash = idFrom(texts[0]?.slice(0, HASHED_LENGTH).trim());
    if (hash !== (expected ?? hash)) break;
    expected = undefined;
    yield { ...gather(parseLines(texts, line, gate.limits)), start: { offset, line, hash } };
    offset += run.length;
    line += texts.length;
  }
  if (expected !== undefined) {
    throw new PsiError("conflict", "The messages were rewritten. Start without the cursor.");
  }
}

/** Reads back from the end of the file until it has `count` messages. */
export async function lastMessages(gate: Gate, count: number): Promise<Messages> {
  if (!isCount(count)) throw new PsiError("invalid", "The number of messages is not a count.");
  const place = await locateMessages(gate);
  const newestFirst: MessageLine[] = [];
  if (!place) return gather([]);
  await withFile(gate.open(place), async (file) => {
    let number = 0;
    let span = FIRST_TAIL_BYTES;
    // The span doubles, as a zip has to inflate the file from its start for each step back.
    for (let end = file.size; end > 0 && count > 0; span = Math.min(2 * span, widest(gate))) {
      const from = Math.max(0, end - span);
      const bytes = await file.read(from, end);
      checkLengths(gate, bytes);
      const skip = from > 0 ? bytes.indexOf(LF) + 1 || bytes.length : 0;
      if (skip === bytes.length) continue;
      end = from + skip;
      const texts = splitLines(bytes.subarray(skip));
      while (texts.length > 0 && count > 0) {
        const [line] = parseLines([texts.pop()], --number, gate.limits);
        if (line) newestFirst.push(line);
        if (line?.message) count--;
      }
    }
  });
  return gather(newestFirst.reverse());
}

/** A span that holds any line within the limit, and so shows any line over it. */
function widest({ limits }: Gate): number {
  return limits.lineBytes + CHUNK_BYTES;
}
