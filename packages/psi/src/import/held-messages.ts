import { applyEdits, modify } from "jsonc-parser";
import { concat } from "../container/bytes.js";
import { decode, encode } from "../container/text.js";
import { enforce, type Limits } from "../limits.js";
import { IdSet } from "../messages/ids.js";
import type { Message } from "../messages/message.js";
import type { Content, OpenFile } from "../storage/storage.js";
import { messageIn } from "../writing/message-lines.js";
import { asOneLine } from "../writing/messages.js";
import { linesOf } from "../writing/pack-files.js";
import type { Attachment } from "./conversation.js";
import { asFields, asList } from "./source/json.js";

// A message that is in the pack may have come from an export without its files, or through a release
// that did not read them. A later import adds what it lacks.

/** What goes with a message. */
export interface Extras {
  readonly media: readonly string[];
  readonly attachments: readonly Attachment[];
}

/** The ids of a pack's messages, and what goes with each. */
export class HeldMessages {
  readonly #ids = new IdSet();
  readonly #extras = new IdSet();

  add({ id, media, attachments }: Message): void {
    if (typeof id !== "string") return;
    this.#ids.add(id);
    if (media !== undefined) this.#extras.add(JSON.stringify([id, "media"]));
    // A field of another shape is a host's own, and is left alone.
    if (attachments !== undefined && !Array.isArray(attachments))
      this.#extras.add(JSON.stringify([id]));
    for (const key of keysOf(id, asList(attachments))) this.#extras.add(key);
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Those of some extras that a message lacks. Its pictures may have had other names, so they go as one. */
  lacking(id: string, { media, attachments }: Extras): Extras {
    const keys = keysOf(id, attachments);
    const isClosed = this.#extras.has(JSON.stringify([id]));
    return {
      media: this.#extras.has(JSON.stringify([id, "media"])) ? [] : media,
      attachments: attachments.filter((_, at) => !isClosed && !this.#extras.has(keys[at]!)),
    };
  }
}

/** An attachment is known by its name and turn, since a key may since have been taken out of its text. */
function keysOf(id: string, attachments: readonly unknown[]): string[] {
  const turns = new Map<unknown, number>();
  return attachments.map(asFields).map(({ name }) => {
    turns.set(name, (turns.get(name) ?? 0) + 1);
    return JSON.stringify([id, name, turns.get(name)]);
  });
}

/** The lines of a messages file, with the extras in `waiting` added. Every byte that was there stays. */
export async function* withExtras(
  content: Content,
  waiting: ReadonlyMap<string, OpenFile>,
  limits: Limits,
): AsyncGenerator<Uint8Array, void> {
  if (waiting.size === 0) {
    yield* content;
    return;
  }
  for await (const lines of linesOf({ read: () => content }, limits)) {
    for (const [at, line] of lines.entries()) {
      const message = messageIn(line, limits);
      const file = typeof message?.id === "string" && waiting.get(message.id);
      if (!file) continue;
      const extras = JSON.parse(decode(await file.read(0, file.size))!) as Extras;
      lines[at] = encode(completed(decode(line)!, message, extras));
      enforce(limits, "lineBytes", lines[at].length - 1, "A message");
    }
    yield concat(lines);
  }
}

function completed(line: string, message: Message, extras: Extras): string {
  const add = (path: (string | number)[], value: unknown): void => {
    const edits = modify(line.replace(/^\uFEFF/, " "), path, value, {});
    line = applyEdits(
      line,
      edits.map((edit) => ({ ...edit, content: asOneLine(edit.content) })),
    );
  };
  // Asked again, since another import may have come between the reading and the lock.
  const held = new HeldMessages();
  held.add(message);
  const { media, attachments } = held.lacking(String(message.id), extras);
  if (media.length > 0) add(["media"], media);
  for (const attachment of attachments) add(["attachments", -1], attachment);
  return line;
}
