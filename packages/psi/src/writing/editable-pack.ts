import { PsiError } from "../errors.js";
import type { OpenOptions } from "../limits.js";
import { toJson } from "../manifest/edits.js";
import { checkOptions, checkString } from "../options.js";
import { Pack, sourceOf } from "../pack.js";
import { Seals } from "../seal/seals.js";
import type { Storage } from "../storage/storage.js";
import { changePack } from "./change.js";
import type { Edit } from "./edit.js";
import { setKey } from "./keys.js";
import { checkPicture, withNewPictures } from "./media.js";
import { recountMessages } from "./message-count.js";
import { appendLines, lineOf, type NewMessage, withId } from "./messages.js";
import { move, type MoveReport } from "./move.js";
import { keepingOrder } from "./old-values.js";
import { prune, type PruneOptions, type PruneReport } from "./prune.js";
import { remove } from "./remove.js";
import { restore } from "./restore.js";
import { seal, type SealReport, unseal } from "./seals.js";
import {
  append,
  type AppendOptions,
  type HistoryOptions,
  recordCustody,
  write,
  type WriteOptions,
} from "./sections.js";
import { diffVersion, listVersions, type Version } from "./versions.js";

/**
 * A handle that also writes. Each change takes the pack's lock, is on disk when its promise
 * resolves, and keeps every byte that it was not asked to change. Sealed sections are written blind.
 */
export class EditablePack extends Pack {
  #signal: AbortSignal | undefined;

  #edit<T>(work: (edit: Edit) => Promise<T>): Promise<T> {
    return changePack(sourceOf(this), (edit) => {
      this.#signal?.throwIfAborted();
      return work(edit);
    });
  }

  /**
   * A handle on the same pack, whose changes are called off if the signal has been aborted by the
   * time that they get the lock. A change that has begun is finished.
   */
  withSignal(signal: AbortSignal): EditablePack {
    const { storage, limits } = sourceOf(this);
    const pack = new EditablePack(storage, { limits });
    pack.#signal = signal;
    return pack;
  }

  async #editSection<T>(section: string, work: (edit: Edit) => Promise<T>): Promise<T> {
    checkString(section, "The section's name");
    return this.#edit(work);
  }

  /** Adds a section and lists it, or replaces the text of one in a single step. */
  async write(section: string, text: string, options: WriteOptions = {}): Promise<void> {
    checkString(text, "The text");
    checkOptions(options, { seal: "boolean", history: "boolean", replacing: "string" });
    return this.#editSection(section, (edit) => write(edit, section, text, options));
  }

  /** Adds all of the text, or none, to the end of a section, which is made if it is absent. `restore` undoes it. */
  async append(section: string, text: string, options: AppendOptions = {}): Promise<void> {
    checkString(text, "The text");
    checkOptions(options, { seal: "boolean", onNewLine: "boolean" });
    return this.#editSection(section, (edit) => append(edit, section, () => text, options));
  }

  /** Takes a file or folder out of the pack, its inventory and its boot order. A seal on it stays. */
  async remove(section: string, options: HistoryOptions = {}): Promise<void> {
    checkOptions(options, { history: "boolean" });
    return this.#editSection(section, (edit) => remove(edit, section, options));
  }

  /** Renames a file or folder, never over another. Its seals, listing, boot order and history go too. */
  async move(section: string, to: string): Promise<MoveReport> {
    checkString(to, "The new name");
    return this.#editSection(section, (edit) => move(edit, section, to));
  }

  /** The versions of an open section that `restore` will bring back, newest first. */
  async versions(section: string): Promise<Version[]> {
    checkString(section, "The section's name");
    return listVersions(await Seals.read(sourceOf(this)), section);
  }

  /** How an open section has changed since an open version, as a unified diff. Empty if it has not. */
  async diffVersion(section: string, back = 1): Promise<string> {
    checkString(section, "The section's name");
    return diffVersion(await Seals.read(sourceOf(this)), section, back);
  }

  /** Deletes old versions for good: those of sealed sections too, blind. */
  prune(options: PruneOptions): Promise<PruneReport> {
    return prune(sourceOf(this), options);
  }

  /**
   * Brings back a version, unread. What it replaces is kept, so a second call undoes the first.
   * A section that was removed is listed and booted as it was.
   */
  restore(section: string, back = 1): Promise<void> {
    return this.#editSection(section, (edit) => restore(edit, section, back));
  }

  /** Seals a file or folder, which need not exist yet, or a path outside the pack. */
  seal(section: string): Promise<SealReport> {
    return this.#editSection(section, (edit) => seal(edit, section));
  }

  /** Lifts the seal on a section. It is refused if something else would keep it sealed. */
  unseal(section: string): Promise<void> {
    return this.#editSection(section, (edit) => unseal(edit, section));
  }

  /** Sets `injectionOrder`, and lists any of those sections that the inventory lacks. */
  setBootOrder(sections: readonly string[]): Promise<void> {
    return this.setKey("injectionOrder", sections);
  }

  /** Sets a manifest key other than `sealed`. `undefined` takes the key out. */
  async setKey(key: string, value: unknown): Promise<void> {
    checkString(key, "The key");
    const json = value === undefined ? value : toJson(value);
    return this.#edit((edit) => keepingOrder(edit, () => setKey(edit, key, json)));
  }

  /** Like `setKey`, for JSON that is written as it is given, such as a number of many digits. */
  async setKeyJson(key: string, json: string): Promise<void> {
    checkString(key, "The key");
    checkString(json, "The JSON");
    return this.#edit((edit) => keepingOrder(edit, () => setKey(edit, key, json)));
  }

  /** Appends one dated line to CUSTODY.md. */
  async recordCustody(note: string, date = new Date()): Promise<void> {
    checkString(note, "The note");
    return this.#edit((edit) => recordCustody(edit, note, date));
  }

  /** Appends messages without reading the others, adds them to `messageCount`, and gives their ids. */
  async appendMessages(messages: readonly NewMessage[]): Promise<(string | number)[]> {
    if (!Array.isArray(messages)) throw new PsiError("invalid", "The messages are not a list.");
    const whole = Array.from(messages, withId);
    const lines = (): string[] => whole.map((message) => lineOf(message, sourceOf(this).limits));
    if (whole.length > 0) await this.#edit((edit) => appendLines(edit, lines()));
    return whole.map(({ id }) => id);
  }

  /**
   * Stores a picture beside the pack, and makes the media folder and `mediaReference` if need be.
   * It gives the name to read it by, which has a hash added if another picture has this one.
   */
  async addMedia(name: string, bytes: Uint8Array): Promise<string> {
    checkPicture(name, bytes);
    return this.#edit((edit) =>
      withNewPictures(edit, async (pictures) => {
        const stored = await pictures.stage(name, bytes);
        await pictures.place();
        return stored;
      }),
    );
  }

  /** Sets `messageCount` to what the file holds. Sealed messages are not counted, and a file that cannot be read is refused. */
  recountMessages(): Promise<void> {
    return this.#edit(recountMessages);
  }
}

/** Makes a handle for reading and writing. Nothing is read yet. */
export function editPack(storage: Storage, options?: OpenOptions): EditablePack {
  return new EditablePack(storage, options);
}
