import { PsiError } from "./errors.js";
import { checkOpenOptions, limitsOf, type OpenOptions } from "./limits.js";
import type { Messages } from "./messages/lines.js";
import { type Cursor, type MessageBatch, streamMessages, lastMessages } from "./messages/file.js";
import { checkString } from "./options.js";
import { type Boot, boot } from "./reading/boot.js";
import type { Hit } from "./reading/hit.js";
import { search, type SearchOptions } from "./reading/search.js";
import { listSections, type Section } from "./reading/sections.js";
import { summarize, type Summary } from "./reading/summary.js";
import { Gate } from "./seal/gate.js";
import type { Media } from "./seal/media.js";
import type { Source } from "./seal/seals.js";
import type { Storage } from "./storage/storage.js";
import type { Finding } from "./validation/findings.js";
import { validate } from "./validation/validate.js";

// Kept off the handle, so that logging a pack or lending it out gives no way round the gate.
const sources = new WeakMap<Pack, Source>();

/** The storage behind a handle, for this package's own use. */
export function sourceOf(pack: Pack): Source {
  const source = sources.get(pack);
  if (!source) throw new PsiError("invalid", "That is not a pack's handle.");
  return source;
}

/**
 * A handle on a pack. Every call looks at the pack as it is then, so a seal that is added later
 * holds, and no call returns sealed text. It keeps nothing open and needs no closing.
 */
export class Pack {
  constructor(storage: Storage, options: OpenOptions = {}) {
    checkOpenOptions(options);
    sources.set(this, { storage, limits: limitsOf(options) });
  }

  #gate(): Promise<Gate> {
    return Gate.over(sourceOf(this));
  }

  /** What the manifest says. */
  async summary(): Promise<Summary> {
    return summarize(await this.#gate());
  }

  /** What the manifest names, in its order, and then every other open file. */
  async sections(): Promise<Section[]> {
    return listSections(await this.#gate());
  }

  /** Loads the sections of `injectionOrder` and opens no other. A missing one is an error. */
  async boot(): Promise<Boot> {
    return boot(await this.#gate());
  }

  /** The text of an open section, listed or not, without a byte-order mark. */
  async read(section: string): Promise<string> {
    checkString(section, "The section's name");
    const gate = await this.#gate();
    return gate.text(await gate.locate(section));
  }

  /** Finds plain text in the open sections, and then in every text of the messages. */
  async *search(query: string, options: SearchOptions = {}): AsyncGenerator<Hit, void> {
    yield* search(await this.#gate(), query, options);
  }

  /** Streams the messages in batches, oldest first, from the `start` of a batch if one is given. */
  async *messages(from?: Cursor): AsyncGenerator<MessageBatch, void> {
    yield* streamMessages(await this.#gate(), from);
  }

  /** The last `count` messages, oldest first, without reading the rest. */
  async lastMessages(count: number): Promise<Messages> {
    return lastMessages(await this.#gate(), count);
  }

  /** The pictures beside the pack, or undefined if it has no `mediaReference`. */
  async media(): Promise<Media | undefined> {
    return (await this.#gate()).media();
  }

  /** Checks the pack against the specification. A pack too broken to read gives findings too. */
  validate(): Promise<Finding[]> {
    return validate(sourceOf(this));
  }
}

/** Makes a handle for reading. Nothing is read yet, so even a broken pack opens. */
export function openPack(storage: Storage, options?: OpenOptions): Pack {
  return new Pack(storage, options);
}
