import { isRefusal } from "../errors.js";
import { locateMessages } from "../messages/file.js";
import { checkLayout } from "../messages/layout.js";
import { openFiles } from "../reading/sections.js";
import type { Place } from "../seal/place.js";
import { messagesIn, paragraphsOf } from "./entries.js";
import type { Part, Reader } from "./parts.js";
import { indexEntries } from "./passages.js";
import { checksumOf, countIntact, streamStretches } from "./record.js";

/** Four bytes each. What lies past this many words is read again for each question. */
const MOST_TERMS = 2 ** 25;

/** The index of one pack, which each call brings up to date. It holds nothing of a sealed file. */
export class Memory {
  readonly #room: number;
  #sections = new Map<string, Part>();
  #messages: Part[] = [];
  /** The state of the file that `#messages` covers to its end. */
  #state: string | undefined;
  #identityName: string | undefined;

  constructor(room = MOST_TERMS) {
    this.#room = room;
  }

  /** Shows `see` the terms of all that is open now, sections first, and gives the parts in order. */
  async scan(reader: Reader, see: (part: Part, terms: Int32Array) => void): Promise<Part[]> {
    let room = this.#room;
    const keep = async (part: Part): Promise<Part> => {
      const terms = part.terms ?? indexEntries(await reader.entries(part))[1];
      see(part, terms);
      room -= terms.length;
      return { ...part, terms: room < 0 ? undefined : terms };
    };
    const sections = new Map<string, Part>();
    for await (const part of this.#openSections(reader)) {
      sections.set(part.place.name, await keep(part));
    }
    this.#sections = sections;

    const found = await locateMessages(reader.gate);
    const place = found?.state === "file" ? found : undefined;
    const messages: Part[] = [];
    for await (const part of place ? this.#stretches(reader, place) : []) {
      messages.push(await keep(part));
    }
    [this.#messages, this.#state] = [messages, place && stateOf(place)];
    return [...sections.values(), ...messages];
  }

  async *#openSections({ gate }: Reader): AsyncGenerator<Part> {
    for (const place of await openFiles(gate)) {
      const known = this.#sections.get(place.name);
      if (known && stateOf(known.place) === stateOf(place)) yield known;
      else {
        const text = await gate.text(place).catch((error: unknown) => {
          if (isRefusal(error, "not-text")) return "";
          throw error;
        });
        const [passages, terms] = indexEntries(paragraphsOf(place.name, text));
        yield { place, passages, terms };
      }
    }
  }

  async *#stretches(reader: Reader, place: Place): AsyncGenerator<Part> {
    const { gate } = reader;
    // The identity's name is that of a speaker.
    const identityName = gate.manifest.name("identityName");
    if (identityName !== this.#identityName) [this.#messages, this.#state] = [[], undefined];
    this.#identityName = identityName;
    if (this.#state === stateOf(place)) {
      yield* this.#messages;
      return;
    }

    const file = await reader.record(place);
    await checkLayout(file, place.name);
    // The last stretch is made again, as its last line may have been only partly written.
    const stretches = this.#messages.map(({ stretch }) => stretch!);
    const intact = await countIntact(file, stretches.slice(0, -1));
    this.#state = undefined;
    this.#messages = this.#messages.slice(0, intact);
    for (const part of this.#messages) yield { ...part, place };

    let { start, line } = stretches[intact] ?? { start: 0, line: 1 };
    for await (const bytes of streamStretches(gate, place, start)) {
      const { entries, lineCount } = messagesIn(gate, bytes, line);
      const [passages, terms] = indexEntries(entries);
      const stretch = { start, end: start + bytes.length, line, checksum: checksumOf(bytes) };
      yield { place, stretch, passages, terms };
      [start, line] = [stretch.end, line + lineCount];
    }
  }
}

function stateOf({ name, path, size, stamp }: Place): string {
  return JSON.stringify([name, path, size, stamp]);
}
