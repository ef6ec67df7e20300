import type { Note } from "@pilpack/convert";
import { codec } from "../codec/client.js";
import type {
  Container,
  DefinitionReport,
  DefinitionSource,
  FileOptions,
  Input,
  Mistake,
  Size,
} from "../codec/contract.js";
import { InspectorModel } from "../inspector/model.svelte.js";
import type { Place } from "../inspector/outline.js";
import { optionIn, placeIn } from "../shell/settings.js";
import { WorkHistory } from "../shell/work-history.svelte.js";
import type { Work } from "../shell/work.js";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { SAMPLE } from "./sample.js";

/** The ways to lay records out, as they are offered. */
export const CONTAINERS: Record<Container, string> = {
  frames: "Frames",
  pac: "PAC",
  compressed: "Compressed",
};

/** A larger file is encoded without being shown. */
const MOST_EDITED_BYTES = 1 << 20;
/** An edit that keeps this much of neither end of a text has put another in its place. */
const END_CHARACTERS = 8;

/** What the Records view holds. */
class RecordsSession {
  readonly job = new Job();
  readonly history = new WorkHistory("records", this);

  input = $state.raw<Input>({ text: SAMPLE });
  /** Undefined while the Definition is inferred from the records. */
  definition = $state.raw<DefinitionSource>();
  options = $state.raw<FileOptions>({});
  container = $state<Container>("frames");

  definitionReport = $state.raw<DefinitionReport>();
  reasons = $state.raw<readonly string[]>();
  notes = $state.raw<readonly Note[]>([]);
  mistake = $state.raw<Mistake>();
  model = $state.raw<InspectorModel>();
  sizes = $state.raw<readonly Size[]>();
  /** Whether the model, and the sizes, are of earlier records or an earlier Definition. */
  isStale = $state(false);
  areSizesStale = $state(false);

  #revision = 0;
  /** The revision that the worker last encoded. */
  #encoded = 0;
  /** Where to go once the records have been encoded. */
  #place = $state.raw<Place>();

  showDefault(): void {
    this.#refresh();
  }

  /** Opens a file of records. With no Definition beside it, one's own stays, or one is inferred. */
  async openFile(file: File, definition?: DefinitionSource): Promise<void> {
    // What is not plain text is left to the worker, which reads it or says why not.
    const isEdited = file.size <= MOST_EDITED_BYTES;
    const text = isEdited ? await codec.textOf(file).catch(() => undefined) : undefined;
    this.history.setAside();
    const input = text === undefined || text.includes("\0") ? { file } : { text, name: file.name };
    this.show({
      input,
      definition: definition ?? this.definition,
      settings: { container: this.container },
    });
  }

  /** Puts another Definition in the place of this one. With none, one is inferred. */
  openDefinition(definition: DefinitionSource | undefined): void {
    this.history.setAside();
    this.setDefinition(definition);
  }

  clear(): void {
    this.history.setAside();
    this.setText("");
  }

  setText(text: string): void {
    const { name } = this.input;
    // The editor gives every line the same ending.
    const old = (this.input.text ?? "").replace(/\r\n?/g, "\n");
    const ends = [
      text.startsWith(old.slice(0, END_CHARACTERS)),
      text.endsWith(old.slice(-END_CHARACTERS)),
    ];
    const isSameFile = text !== "" && ends.includes(true);
    this.input = { text, name: isSameFile ? name : undefined };
    if (!isSameFile) this.options = {};
    this.#refresh();
  }

  setDefinition(definition: DefinitionSource | undefined): void {
    // Should nothing be inferred, the user's own must not stay in view as if it had been.
    if (!definition) this.definitionReport = this.reasons = undefined;
    this.definition = definition;
    this.#refresh();
  }

  setOptions(changes: FileOptions): void {
    this.options = { ...this.options, ...changes };
    this.#refresh();
  }

  setContainer(container: Container): void {
    this.container = container;
    this.job.run((onProgress) => this.#update(onProgress));
  }

  /** Shows the record that the caret is in. */
  async followCaret(line: number, column: number): Promise<void> {
    const record = await codec.recordAt(line, column);
    if (record !== undefined && record !== this.model?.record) this.model?.restore({ record });
  }

  work(): Work {
    const { input, definition, container, options } = this;
    const place = this.#place ?? this.model?.place;
    return { input, definition, settings: { container, options, ...place } };
  }

  isUntouched(): boolean {
    return !this.definition && (this.input.text === SAMPLE || this.input.text === "");
  }

  /** A link's options can be anything, and the library checks them. */
  show({ input, definition, settings }: Work): void {
    this.input = input;
    this.options = { ...(settings.options as FileOptions) };
    this.container = optionIn(CONTAINERS, settings.container) ?? "frames";
    this.#place = placeIn(settings);
    this.model = this.sizes = this.definitionReport = this.reasons = this.mistake = undefined;
    this.notes = [];
    this.setDefinition(definition);
  }

  #refresh(): void {
    this.#revision++;
    this.isStale = this.areSizesStale = true;
    this.job.run((onProgress) => this.#update(onProgress));
  }

  async #update(onProgress: OnProgress): Promise<void> {
    const revision = this.#revision;
    const isNew = this.#encoded !== revision;
    if (isNew && !(await this.#encode(revision, onProgress))) return;
    const digest = this.definitionReport!.summary!.digest;
    const inspected = await codec.inspectEncoded(digest, this.container, onProgress);
    if (revision !== this.#revision) return;
    this.model = new InspectorModel(inspected, this.model);
    this.isStale = false;
    if (this.#place) this.model.restore(this.#place);
    this.#place = undefined;
    // Not awaited: an edit ends the comparing, and must not wait for it.
    if (isNew) void this.#compareSizes(revision);
  }

  async #encode(revision: number, onProgress: OnProgress): Promise<boolean> {
    const { input, definition, options } = this;
    const outcome = await codec.encode({ input, definition, options }, onProgress);
    if (revision !== this.#revision) return false;
    const { isEncoded, mistake } = outcome;
    this.mistake = mistake;
    this.notes = outcome.notes;
    // Half-typed JSON gives nothing to infer from, so the last Definition stays in view.
    if (outcome.definition ?? !mistake) {
      this.definitionReport = outcome.definition;
      this.reasons = outcome.reasons;
    }
    if (isEncoded) this.#encoded = revision;
    else if (input.text?.trim() === "") this.model = this.sizes = undefined;
    return isEncoded;
  }

  async #compareSizes(revision: number): Promise<void> {
    const sizes = await codec.sizes();
    if (revision !== this.#revision) return;
    this.sizes = sizes;
    this.areSizesStale = false;
  }
}

/** The Records view's state. */
export const recordsSession = new RecordsSession();
