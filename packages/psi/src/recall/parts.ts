import type { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
import type { OpenFile } from "../storage/storage.js";
import { type Entry, messagesIn, paragraphsOf } from "./entries.js";
import type { Passages } from "./passages.js";
import { readStretch, type Stretch } from "./record.js";

/** The index of a section, or of a stretch of the messages. */
export interface Part {
  readonly place: Place;
  readonly stretch?: Stretch;
  readonly passages: Passages;
  /** Undefined if there was no room to keep them. */
  readonly terms: Int32Array | undefined;
}

/** One call's way to the pack's text. */
export class Reader {
  readonly gate: Gate;
  #record: Promise<OpenFile> | undefined;

  constructor(gate: Gate) {
    this.gate = gate;
  }

  /** The messages file. It stays open, as a zip would inflate it anew for each stretch. */
  record(place: Place): Promise<OpenFile> {
    return (this.#record ??= this.gate.open(place));
  }

  /** The entries of a part: at least those on the wanted lines. */
  async entries({ place, stretch }: Part, wanted?: ReadonlySet<number>): Promise<Iterable<Entry>> {
    if (!stretch) return paragraphsOf(place.name, await this.gate.text(place));
    const bytes = await readStretch(await this.record(place), stretch);
    return messagesIn(this.gate, bytes, stretch.line, wanted).entries;
  }

  async close(): Promise<void> {
    await (await this.#record?.catch(() => undefined))?.close();
  }
}
