import { ConflictMarkers } from "../container/conflict-markers.js";
import { foldPath, join, nameOf, namesOf } from "../container/paths.js";
import { encode } from "../container/text.js";
import { PsiError, quote } from "../errors.js";
import { Forgotten } from "../forget/imports.js";
import { enforce, type Limits, limitsOf } from "../limits.js";
import { IdSet } from "../messages/ids.js";
import { splitLines } from "../messages/lines.js";
import { asOneLine } from "../writing/messages.js";
import { jsonWithoutKeys, withoutKeys } from "../keys/remove.js";
import type { OpenFile } from "../storage/storage.js";
import type { Attachment, Conversation } from "./conversation.js";
import { documentName } from "./document-names.js";
import type { HeldMessages } from "./held-messages.js";
import { merge } from "./merge.js";
import type { ImportOptions } from "./options.js";
import { preparedPicture } from "./pictures.js";
import { type ConversationSummary, type Format, Skips } from "./report.js";
import type { SourceFile } from "./source/file.js";
import { blobScratch, type Scratch } from "./source/scratch.js";
import { Timeline } from "./timeline.js";

/** A section of a new pack. Those that are booted are booted in the order given. */
export interface NewSection {
  readonly name: string;
  readonly text: string;
  readonly booted: boolean;
  /** Its name in the source, if it had another there. */
  readonly from?: string | undefined;
}

/** Who an identity is, by the source's account. Its name is "" if the source gives none. */
export interface Persona {
  readonly name: string;
  readonly sections: readonly NewSection[];
  readonly manifestKeys?: Readonly<Record<string, unknown>>;
}

/** A title is repeated in each of its conversation's messages. */
const LONGEST_TITLE = 500;

/** All that the readers find in a source. Every text passes through here on its way to a pack. */
export class Collection {
  readonly options: ImportOptions;
  readonly limits: Limits;
  readonly scratch: Scratch;
  readonly skips = new Skips();
  readonly formats = new Set<Format>();
  /** The files that were read. The rest are reported as skipped. */
  readonly used = new Set<SourceFile>();
  persona: Persona | undefined;
  /** What the pack has been made to forget. */
  forgotten = new Forgotten([]);
  /** Who speaks for the identity in chats, and to whom returns are addressed. */
  readonly characters = new Set<string>();
  readonly addressees = new Set<string>();
  /** The paragraphs for each section that is not booted. */
  readonly notes = new Map<string, Set<string>>();
  /** By their names in the media folder. */
  readonly pictures = new Map<string, SourceFile>();
  /** What pictures are called, where their files do not say. */
  readonly realNames = new Map<SourceFile, string>();
  /** A summary of each, as JSON. As objects, 100,000 of them would swell the heap by 100 MB. */
  readonly conversations = new Timeline(blobScratch);
  /** The ids of the new messages. Their lines are in the timeline, unless this is a preview. */
  readonly ids = new IdSet();
  readonly timeline: Timeline;
  /** The pictures and attachments for messages that the pack has without them, as JSON, by id. */
  readonly extras = new Map<string, OpenFile>();
  readonly #findHeld: (() => Promise<HeldMessages>) | undefined;
  #held: HeldMessages | undefined;
  readonly #matched = new Set<string>();
  readonly #noted = new Set<string>();
  readonly #pictureNames = new Map<string, string>();
  /** By their folded paths, so that two spellings of a name make one section. */
  readonly #documentNames = new Map<string, string>();
  #noteLength = 0;

  /** `findHeld` gives the messages that the pack already has, and is called only if they are needed. */
  constructor(
    options: ImportOptions,
    findHeld?: () => Promise<HeldMessages>,
    scratch = blobScratch,
  ) {
    this.options = options;
    this.limits = limitsOf(options);
    this.scratch = scratch;
    this.timeline = new Timeline(scratch);
    this.#findHeld = findHeld;
  }

  /** Whether the options let a conversation in. */
  isChosen(source: Format, id: string, title: string): boolean {
    this.formats.add(source);
    const names = (list: readonly string[]): boolean => {
      const matches = list.filter((given) => given === id || given === title);
      for (const match of matches) this.#matched.add(match);
      return matches.length > 0;
    };
    const { only, except = [] } = this.options;
    const isWanted = !only || names(only);
    if (!names(except) && isWanted) return true;
    this.skips.add("not-chosen");
    return false;
  }

  /** Refuses a choice that named nothing: a slip in `except` would let in what was to stay out. */
  checkChoices(): void {
    const { only = [], except = [] } = this.options;
    const unmatched = [...only, ...except].find((given) => !this.#matched.has(given));
    if (unmatched !== undefined) {
      const message = `No conversation has the id or title ${quote(unmatched)}.`;
      throw new PsiError("not-found", message, "no-such-conversation");
    }
  }

  /** A JSON file that is to be a section, without the keys in its strings. */
  jsonWithoutKeys(json: string, section: string): string {
    return jsonWithoutKeys(json, () => this.skips.add("key", section));
  }

  addPersona(format: Format, persona: Persona): void {
    this.formats.add(format);
    const sections = persona.sections.map((section) => ({
      ...section,
      text: this.#sectionText(section.text, section.name),
    }));
    this.persona = { ...persona, sections };
  }

  /** Adds a paragraph, once however often the source repeats it, to a section that is not booted. */
  addNote(section: string, given: string): void {
    const text = given.trim();
    if (!text || this.#noted.has(section + text)) return;
    this.#noted.add(section + text);
    enforce(this.limits, "textBytes", (this.#noteLength += text.length), quote(section));
    const notes = this.notes.get(section) ?? new Set();
    this.notes.set(section, notes.add(this.#sectionText(text, section).replaceAll("\r\n", "\n")));
  }

  /** Adds a document as a section that is not booted. Those that share a name share the section. */
  addDocument(folders: readonly string[], given: string, text: string): void {
    let name = "";
    for (const next of namesOf(documentName(folders, given))) {
      const path = join(name, next);
      name = this.#documentNames.get(foldPath(path)) ?? path;
      this.#documentNames.set(foldPath(path), name);
    }
    // Half is left for the instructions and memories, which matter more.
    if (this.#noteLength + text.length > this.limits.textBytes / 2)
      this.skips.add("too-large", name);
    else this.addNote(name, text);
  }

  /** Takes a picture along, and gives its name in the media folder. */
  async addPicture(
    given: SourceFile,
    wanted = this.realNames.get(given) ?? nameOf(given.path),
  ): Promise<string> {
    const known = this.#pictureNames.get(given.path);
    if (known !== undefined) return known;
    const picture = await preparedPicture(given, wanted, this.limits, () =>
      this.skips.add("key", wanted),
    );
    let { name } = picture;
    for (let copy = 2; this.pictures.has(name); copy++) name = `${copy}-${picture.name}`;
    this.pictures.set(name, picture.file);
    this.#pictureNames.set(given.path, name);
    this.used.add(given);
    return name;
  }

  async addConversation({ source, started, ...given }: Conversation): Promise<void> {
    const { skips, limits } = this;
    const messages = given.messages.filter(
      ({ content, pictures = [], attachments = [] }) =>
        content.trim() !== "" || pictures.length + attachments.length > 0,
    );
    skips.add("empty", given.messages.length - messages.length);
    if (messages.length === 0) {
      skips.add("empty-conversation");
      return;
    }

    const held = (this.#held ??= await this.#findHeld?.());
    const { title, id, isForgotten } = this.forgotten.sift(source, messages, {
      title: this.#withoutKeys(given.title).slice(0, LONGEST_TITLE).toWellFormed(),
      id: this.#withoutKeys(given.id),
    });
    const first = messages.find(({ time }) => time !== undefined)?.time;
    const start = messages[0]?.time ?? Math.min(started ?? Date.now(), first ?? Infinity);
    const hasForgotten = messages.some(isForgotten);
    let newMessages = 0;
    let time = start;
    for (const message of messages) {
      // Sources date an answer before its question. Sorted by those times, it would read backwards.
      time = Math.max(time, message.time ?? time);
      const messageId = `${source}:${message.id}`;
      const isHeld = held?.has(messageId);
      // A file that the pack never had may hold what was forgotten in its conversation.
      if (isHeld ? hasForgotten : isForgotten(message)) {
        for (const picture of message.pictures ?? []) this.used.add(picture);
        skips.add(isHeld ? "already-there" : "forgotten");
        continue;
      }
      const media: string[] = [];
      for (const picture of message.pictures ?? []) media.push(await this.addPicture(picture));
      if (isHeld || !this.ids.add(messageId)) {
        skips.add("already-there");
        if (isHeld) await this.#addExtras(held!, messageId, media, message.attachments);
        continue;
      }
      newMessages++;
      const attachments = message.attachments?.map((each) => this.#keyless(each));
      const fields = {
        id: messageId,
        timestamp: iso(time),
        isUser: message.isUser,
        content: this.#withoutKeys(message.content),
        source,
        conversationId: id,
        conversationTitle: title,
        speaker: message.speaker && this.#withoutKeys(message.speaker),
        sourceTimestamp:
          message.time === time ? undefined : message.time ? iso(message.time) : null,
        media: media.length ? media : undefined,
        attachments: attachments?.length ? attachments : undefined,
      };
      if (this.options.dryRun) continue;
      const bytes = await this.timeline.add(time, asOneLine(JSON.stringify(fields)));
      enforce(limits, "lineBytes", bytes, "A message");
    }
    const counts = { messages: messages.length, newMessages };
    const summary: ConversationSummary = { id, title, source, started: iso(start), ...counts };
    await this.conversations.add(start, JSON.stringify(summary));
  }

  /** Sets aside the pictures and attachments of a message that the pack has, if it lacks any. */
  async #addExtras(
    held: HeldMessages,
    id: string,
    media: string[],
    given: Attachment[] = [],
  ): Promise<void> {
    if (media.length + given.length === 0 || this.extras.has(id)) return;
    const names = given.map(({ name }) => ({ name: withoutKeys(name), content: "" }));
    const lacking = held.lacking(id, { media, attachments: names });
    if (lacking.media.length + lacking.attachments.length === 0) return;
    const attachments = given.map((each) => this.#keyless(each));
    this.extras.set(id, await this.scratch([encode(JSON.stringify({ media, attachments }))]));
  }

  #keyless({ name, content }: Attachment): Attachment {
    return { name: this.#withoutKeys(name), content: this.#withoutKeys(content) };
  }

  /** The summaries of the conversations, oldest first. */
  async summaries(): Promise<ConversationSummary[]> {
    const found: ConversationSummary[] = [];
    for await (const lines of merge(await this.conversations.finish())) {
      for (const line of splitLines(lines)) found.push(JSON.parse(line!) as ConversationSummary);
    }
    return found;
  }

  #withoutKeys(text: string, section?: string): string {
    return withoutKeys(text, () => this.skips.add("key", section));
  }

  /** Text that a section may hold, and that passes a check. */
  #sectionText(given: string, section: string): string {
    // JSON can spell a NUL or half of a surrogate pair, which a text file cannot hold.
    const text = this.#withoutKeys(given, section).toWellFormed().replaceAll("\0", "\ufffd");
    const markers = new ConflictMarkers();
    markers.read(`${text}\n`);
    if (markers.firstLine === undefined) return text;
    this.skips.add("conflict-markers", section);
    return text.replace(/^(\uFEFF?)([<=>]{7})(?=\s|$)/gm, "$1 $2");
  }
}

function iso(time: number): string {
  return new Date(time).toISOString();
}
