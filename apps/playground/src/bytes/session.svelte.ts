import type { Spelling } from "@pilpack/core/explain";
import { codec } from "../codec/client.js";
import type {
  DefinitionReport,
  DefinitionSource,
  Input,
  Mistake,
  Reading,
} from "../codec/contract.js";
import type { Example } from "../codec/examples/examples.js";
import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
import { InspectorModel } from "../inspector/model.svelte.js";
import type { Place } from "../inspector/outline.js";
import { optionIn, placeIn } from "../shell/settings.js";
import { WorkHistory } from "../shell/work-history.svelte.js";
import type { Work } from "../shell/work.js";
import type { CaseResult } from "../shell/case-result.js";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { EXAMPLES, readingIn } from "./settings.js";
import { definitionsOf, type UsedDefinition } from "./used-definitions.js";

/** Something to open in the inspector. */
export interface Opening {
  readonly input: Input;
  /** By default, the Definition stays as it is. */
  readonly definition?: DefinitionSource | undefined;
  /** Set if that Definition is not one that the user gave. */
  readonly isBorrowed?: boolean;
  readonly reading?: Reading;
  readonly others?: Work["others"];
  readonly place?: Place | undefined;
  readonly example?: Example | undefined;
  readonly caseResult?: CaseResult | undefined;
}

/** What the Bytes view holds. It outlives the view, so a look at another loses nothing. */
class BytesSession {
  readonly job = new Job();
  readonly history = new WorkHistory("bytes", this);

  input = $state.raw<Input>({ text: "" });
  definition = $state.raw<DefinitionSource>({ json: "" });
  /** Whether the Definition came with an example or inside a PAC, and so cannot be a wrong one. */
  isBorrowed = $state(true);
  reading = $state.raw<Reading>({});
  /** The example or the conformance case that is shown, until it is changed. */
  example = $state<Example>();
  caseResult = $state.raw<CaseResult>();

  definitionReport = $state.raw<DefinitionReport>();
  /** How the input was found to be spelt, or what is wrong with its spelling. */
  spelling = $state<Spelling>();
  mistake = $state.raw<Mistake>();
  /** Undefined while there are no bytes. */
  model = $state.raw<InspectorModel>();
  /** Whether the model is of an earlier input or Definition. */
  isStale = $state(false);

  #revision = 0;
  /** The input that the worker holds, and what it made of it. */
  #loaded:
    | (Pick<Reading, "format"> & { input: Input; outcome: Awaited<ReturnType<typeof codec.load>> })
    | undefined;
  /** Set by `#open` until its result is shown. */
  #opening = $state.raw<Opening>();
  /** The Definitions that read the PACs, but for the one that is shown. */
  #others = $state.raw<ReadonlyMap<string, UsedDefinition>>(new Map());

  /** In a file of several versions, the selected record's Definition, where that is not the one in hand. */
  get ownDefinition(): UsedDefinition | undefined {
    const { model } = this;
    const inHand = this.definitionReport?.summary?.digest ?? "";
    if (this.isStale || !model?.report.pacs?.digests.includes(inHand)) return undefined;
    return this.#others.get(model.report.segments[model.segment]?.digest ?? "");
  }

  showDefault(): void {
    this.#makeExample("pac");
  }

  showExample(example: Example): void {
    this.history.setAside();
    this.#makeExample(example);
  }

  open(opening: Opening): void {
    this.history.setAside();
    this.#open(opening);
  }

  openFile(file: File, definition?: DefinitionSource): void {
    this.open({ input: { file }, definition });
  }

  openDefinition(definition: DefinitionSource): void {
    this.history.setAside();
    this.setDefinition(definition);
  }

  setText(text: string): void {
    const { readAs, format } = this.reading;
    this.input = heldAs({ text });
    this.reading = { readAs, format: text === "" ? undefined : format };
    this.#edited();
  }

  setDefinition(definition: DefinitionSource): void {
    this.definition = definition;
    this.isBorrowed = false;
    this.#edited();
  }

  /** Reads the same input in another way. */
  read(changes: Reading): void {
    this.reading = { ...this.reading, ...changes };
    this.caseResult = undefined;
    this.#opening = { input: this.input, others: this.work().others };
    this.#refresh();
  }

  /** Shows a Definition that the worker knows by its digest. */
  async adopt(digest: string): Promise<void> {
    const cbor = await codec.definitionBytes(digest);
    if (cbor) this.openDefinition({ cbor });
  }

  /** An example is kept as its name. */
  work(): Work {
    const { input, definition, reading, isBorrowed, example } = this;
    const place = this.#opening ? this.#opening.place : this.model?.place;
    const settings = { ...reading, ...place };
    if (example)
      return { input: { text: "" }, definition: undefined, settings: { ...settings, example } };
    const others =
      this.#opening?.others ?? [...this.#others.values()].map(({ source }) => source.cbor);
    return { input, definition, others, settings: { ...settings, isBorrowed } };
  }

  isUntouched(): boolean {
    return this.example !== undefined || (this.input.text === "" && this.isBorrowed);
  }

  show({ input, definition = { json: "" }, others, settings }: Work): void {
    const example = optionIn(EXAMPLES, settings.example);
    const isBorrowed = settings.isBorrowed === true;
    const view = { reading: readingIn(settings), place: placeIn(settings) };
    if (example) this.#makeExample(example, view);
    else this.#open({ input, definition, others, isBorrowed, ...view });
  }

  #makeExample(example: Example, view: Pick<Opening, "reading" | "place"> = {}): void {
    this.example = example;
    this.reading = view.reading ?? {};
    this.#opening = { input: this.input, ...view };
    this.isStale = true;
    this.#revision++;
    this.job.run(async (onProgress) => {
      const made = await codec.makeExample(example, onProgress);
      if (this.example === example) this.#open({ ...made, ...view, example, isBorrowed: true });
    });
  }

  #open(opening: Opening): void {
    this.#opening = opening;
    this.input = heldAs(opening.input);
    if (opening.definition) {
      this.definition = opening.definition;
      this.isBorrowed = opening.isBorrowed ?? false;
    }
    this.reading = opening.reading ?? {};
    this.example = opening.example;
    this.caseResult = opening.caseResult;
    // A file may take a while, and the last verdict must not stand for it meanwhile.
    if (this.input.file) this.model = undefined;
    this.isStale = true;
    this.#refresh();
  }

  #edited(): void {
    this.example = this.caseResult = undefined;
    this.isStale = true;
    this.#refresh();
  }

  #refresh(): void {
    const revision = ++this.#revision;
    this.job.run((onProgress) => this.#inspect(() => revision === this.#revision, onProgress));
  }

  async #inspect(isCurrent: () => boolean, onProgress: OnProgress): Promise<void> {
    const { input, definition, reading } = this;
    const { format } = reading;
    const opening = this.#opening;
    for (const cbor of opening?.others ?? []) await codec.loadDefinition({ cbor });
    const definitionReport = await codec.loadDefinition(definition);
    if (input !== this.#loaded?.input || format !== this.#loaded.format) {
      onProgress("Reading");
      this.#loaded = { input, format, outcome: await codec.load(input, format) };
    }
    const { outcome } = this.#loaded;
    const loaded = "length" in outcome ? outcome : undefined;
    const hasBytes = loaded && (loaded.length > 0 || reading.readAs);
    const digest = definitionReport.summary?.digest;
    const inspected = hasBytes && (await codec.inspectLoaded(digest, reading, onProgress));
    const used = inspected ? await definitionsOf(inspected.report) : undefined;
    // A file's own Definition takes the place of one that is only there from an example.
    const { pacs, rescue } = inspected ? inspected.report : {};
    const isOwn =
      this.isBorrowed && (pacs?.isCarried === true || rescue) && !used?.has(digest ?? "");
    const [carried] = (isOwn ? used?.values() : undefined) ?? [];
    if (!isCurrent()) return;

    this.#opening = undefined;
    if (carried) this.definition = carried.source;
    this.definitionReport = carried ? carried.report : definitionReport;
    used?.delete(this.definitionReport.summary?.digest ?? "");
    if (used ?? opening) this.#others = used ?? new Map();
    this.mistake = "message" in outcome ? outcome : undefined;
    this.spelling = loaded?.length ? loaded.spelling : undefined;
    // Half a byte is on the way to a whole one, so a slip in typing leaves the last result in view.
    if (this.mistake && !opening) return;
    this.model = inspected
      ? new InspectorModel(inspected, opening ? undefined : this.model)
      : undefined;
    this.isStale = false;
    if (opening?.place) this.model?.restore(opening.place);
  }
}

function heldAs(input: Input): Input {
  if (input.file || input.text.length <= MOST_TYPED_CHARACTERS) return input;
  return { file: new File([input.text], "Pasted text") };
}

/** The Bytes view's state. */
export const bytesSession = new BytesSession();
