import type { Limits } from "../limits.js";
import { idText, type Message, timeSpanOf } from "../messages/message.js";
import { messageIn } from "../writing/message-lines.js";
import { linesOf, type PackFile } from "../writing/pack-files.js";
import { hasTellingId, nameOfMessage, type Note, timeOfCounted } from "./ledger.js";

/** Gathers the messages that a forgetting takes or changes, for its note. */
export class Taken {
  /** What each id has become: itself, a new one, or nothing. */
  readonly ids = new Map<string, string | undefined>();
  readonly #gone = new Set<string>();
  readonly #times = new Set<number>();
  readonly #redacted = new Set<string>();
  readonly #retitled = new Set<string>();
  #until = Date.now();
  #sharesNames = false;

  /** Takes in a message that goes, or that changes into `now`. */
  add(message: Message, now?: Message): void {
    const name = nameOfMessage(message);
    this.#until = Math.max(this.#until, timeSpanOf(message.timestamp)?.[0] ?? 0);
    this.ids.set(idText(message.id) ?? JSON.stringify(message), idText(now?.id));
    if (name === undefined) return;
    (now ? this.#redacted : this.#gone).add(name);
    const time = now ? undefined : timeOfCounted(message);
    if (time !== undefined) this.#times.add(time);
    if (now && now.conversationTitle !== message.conversationTitle) this.#retitled.add(name);
    this.#sharesNames ||= !now && hasTellingId(message);
  }

  /** The note to leave, given the messages that are left. */
  async note(
    about: Pick<Note, "conversations" | "sections" | "lines">,
    left: PackFile | undefined,
    limits: Limits,
  ): Promise<Note> {
    const spared: string[] = [];
    for await (const lines of left && this.#sharesNames ? linesOf(left, limits) : []) {
      for (const line of lines) {
        const message = messageIn(line, limits) ?? {};
        if (hasTellingId(message) && this.#gone.has(nameOfMessage(message)!))
          spared.push(String(message.id));
      }
    }
    return {
      until: new Date(this.#until).toISOString(),
      messages: [...this.#gone],
      times: [...this.#times],
      redacted: [...this.#redacted],
      retitled: [...this.#retitled],
      spared,
      ...about,
    };
  }

  /** An earlier note without the ids that would now tell of a text. */
  amended(note: Note): Note {
    const spared = note.spared.flatMap((id) => (this.ids.has(id) ? (this.ids.get(id) ?? []) : id));
    return spared.join() === note.spared.join() ? note : { ...note, spared };
  }
}
