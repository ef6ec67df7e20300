import { codec } from "../codec/client.js";
import type {
  DefinitionReport,
  DefinitionSource,
  Input,
  Mistake,
  Reading,
} from "../codec/contract.js";
import type { Example } from "../codec/examples.js";
import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
import { InspectorModel } from "../inspector/model.svelte.js";
import type { Spot } from "../inspector/outline.js";
import { type Shared, spotIn } from "../shell/link.js";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { readingIn } from "./settings.js";

/** Something to open in the inspector. */
export interface Opening {
  readonly input: Input;
  /** By default, the Definition stays as it is. */
  readonly definition?: DefinitionSource | undefined;
  readonly reading?: Reading;
  readonly spot?: Spot | undefined;
  readonly example?: Example | undefined;
}

/** What the Bytes view holds. It outlives the view, so a look at another loses nothing. */
class BytesSession {
  readonly job = new Job();

  input = $state.raw<Input>({ text: "" });
  definition = $state.raw<DefinitionSource>({ json: "" });
  reading = $state.raw<Reading>({});
  /** The example that is shown, until it is changed. */
  example = $state<Example>();

  definitionReport = $state.raw<DefinitionReport>();
  /** What is wrong with the input's spelling. */
  mistake = $state.raw<Mistake>();
  /** Undefined while there are no bytes. */
  model = $state.raw<InspectorModel>();

  #isStarted = false;
  /** The input that the worker holds, and what it made of it. */
  #loaded: { input: Input; outcome: number | Mistake } | undefined;
  /** Set by `open` until its result is shown. */
  #opening: Opening | undefined;

  /** Shows the first example, unless something has been opened already. */
  start(): void {
    if (!this.#isStarted) this.showExample("pac");
  }

  showExample(example: Example): void {
    this.#isStarted = true;
    this.example = example;
    this.job.run(async (onProgress) => {
      const made = await codec.makeExample(example, onProgress);
      if (this.example === example) this.open({ ...made, example });
    });
  }

  open(opening: Opening): void {
    this.#opening = opening;
    this.input = heldAs(opening.input);
    this.definition = opening.definition ?? this.definition;
    this.reading = opening.reading ?? {};
    this.#refresh(opening.example);
  }

  openFile(file: File, definition?: DefinitionSource): void {
    this.open({ input: { file }, definition });
  }

  setText(text: string): void {
    this.input = heldAs({ text });
    this.reading = { readAs: this.reading.readAs };
    this.#refresh();
  }

  setDefinition(definition: DefinitionSource): void {
    this.definition = definition;
    this.#refresh();
  }

  read(changes: Reading): void {
    const { input, reading, example } = this;
    this.open({ input, reading: { ...reading, ...changes }, example });
  }

  /** Shows a Definition that the worker knows by its digest. */
  async adopt(digest: string): Promise<void> {
    const cbor = await codec.definitionBytes(digest);
    if (cbor) this.setDefinition({ cbor });
  }

  /** What a link needs. The Definition that reads a PAC need not be the one that is shown. */
  async shared(): Promise<Shared> {
    const { input, reading, model } = this;
    const used = model?.report.header && model.report.definition?.digest;
    const cbor =
      used &&
      used !== this.definitionReport?.summary?.digest &&
      (await codec.definitionBytes(used));
    const settings = { ...reading, ...model?.selected };
    return { input, definition: cbor ? { cbor } : this.definition, settings };
  }

  restore({ input, definition = { json: "" }, settings }: Shared): void {
    this.open({ input, definition, reading: readingIn(settings), spot: spotIn(settings) });
  }

  #refresh(example?: Example): void {
    this.#isStarted = true;
    this.example = example;
    this.job.run((onProgress) => this.#inspect(onProgress));
  }

  async #inspect(onProgress: OnProgress): Promise<void> {
    const { input, definition, reading } = this;
    const opening = this.#opening;
    this.#opening = undefined;
    const definitionReport = await codec.loadDefinition(definition);
    if (input !== this.#loaded?.input) {
      onProgress("Reading");
      this.#loaded = { input, outcome: await codec.load(input) };
    }
    const { outcome } = this.#loaded;
    this.definitionReport = definitionReport;
    this.mistake = typeof outcome === "number" ? undefined : outcome;
    // Half a byte is on the way to a whole one, so a slip in typing leaves the last result in view.
    if (this.mistake && !opening) return;
    if (this.mistake || (outcome === 0 && !reading.readAs)) {
      this.model = undefined;
      return;
    }
    const inspected = await codec.inspectLoaded(
      definitionReport.summary?.digest,
      reading,
      onProgress,
    );
    const model = new InspectorModel(inspected, opening ? undefined : this.model);
    if (opening?.spot) model.restore(opening.spot);
    this.model = model;
  }
}

function heldAs(input: Input): Input {
  if (input.file || input.text.length <= MOST_TYPED_CHARACTERS) return input;
  return { file: new File([input.text], "Pasted text") };
}

/** The Bytes view's state. */
export const bytesSession = new BytesSession();
