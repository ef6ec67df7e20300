import type { Spelling } from "@pilpack/core/explain";
import { codec } from "../codec/client.js";
import type {
  DefinitionReport,
  DefinitionSource,
  Input,
  Mistake,
  Reading,
  Report,
} from "../codec/contract.js";
import type { Example } from "../codec/examples/examples.js";
import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
import { InspectorModel } from "../inspector/model.svelte.js";
import type { Spot } from "../inspector/outline.js";
import { optionIn, spotIn } from "../shell/settings.js";
import { WorkHistory } from "../shell/work-history.svelte.js";
import type { Work } from "../shell/work.js";
import type { CaseResult } from "../shell/case-result.js";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { EXAMPLES, readingIn } from "./settings.js";

/** Something to open in the inspector. */
export interface Opening {
  readonly input: Input;
  /** By default, the Definition stays as it is. */
  readonly definition?: DefinitionSource | undefined;
  /** Set if that Definition is not one that the user gave. */
  readonly isBorrowed?: boolean;
  readonly reading?: Reading;
  readonly spot?: Spot | undefined;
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
  #opening: Opening | undefined;

  showDefault(): void {
    this.#makeExample("pac");
  }

  showExample(example: Example): void {
    this.history.setAside();
    this.#makeExample(example);
    this.history.save();
  }

  open(opening: Opening): void {
    this.history.setAside();
    this.#open(opening);
    this.history.save();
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
    this.#opening = { input: this.input };
    this.#refresh();
    this.history.save();
  }

  /** Shows a Definition that the worker knows by its digest. */
  async adopt(digest: string): Promise<void> {
    const cbor = await codec.definitionBytes(digest);
    if (cbor) this.openDefinition({ cbor });
  }

  /** What a link needs. The Definition that reads a PAC need not be the one that is shown. */
  async linked(): Promise<Work> {
    const { input, reading, model, isBorrowed } = this;
    const used = model?.report.pacs?.digests[0];
    const cbor =
      used &&
      used !== this.definitionReport?.summary?.digest &&
      (await codec.definitionBytes(used));
    const settings = { ...reading, isBorrowed, ...model?.selected };
    return { input, definition: cbor ? { cbor } : this.definition, settings };
  }

  /** An example is kept as its name. */
  work(): Work {
    const { input, definition, reading, isBorrowed, example } = this;
    if (example) return { input: { text: "" }, definition: undefined, settings: { example } };
    return { input, definition, settings: { ...reading, isBorrowed } };
  }

  isUntouched(): boolean {
    return this.example !== undefined || (this.input.text === "" && this.isBorrowed);
  }

  show({ input, definition = { json: "" }, settings }: Work): void {
    const example = optionIn(EXAMPLES, settings.example);
    const isBorrowed = settings.isBorrowed === true;
    if (example) this.#makeExample(example);
    else
      this.#open({
        input,
        definition,
        isBorrowed,
        reading: readingIn(settings),
        spot: spotIn(settings),
      });
    this.history.save();
  }

  #makeExample(example: Example): void {
    this.example = example;
    this.isStale = true;
    this.#revision++;
    this.job.run(async (onProgress) => {
      const made = await codec.makeExample(example, onProgress);
      if (this.example === example) this.#open({ ...made, example, isBorrowed: true });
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
    this.history.save();
  }

  #refresh(): void {
    const revision = ++this.#revision;
    this.job.run((onProgress) => this.#inspect(() => revision === this.#revision, onProgress));
  }

  async #inspect(isCurrent: () => boolean, onProgress: OnProgress): Promise<void> {
    const { input, definition, reading } = this;
    const { format } = reading;
    const opening = this.#opening;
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
    // A file's own Definition takes the place of one that is only there from an example.
    const carried = inspected && this.isBorrowed && (await carriedBy(inspected.report, digest));
    if (!isCurrent()) return;

    this.#opening = undefined;
    if (carried) this.definition = carried.source;
    this.definitionReport = carried ? carried.report : definitionReport;
    this.mistake = "message" in outcome ? outcome : undefined;
    this.spelling = loaded?.length ? loaded.spelling : undefined;
    // Half a byte is on the way to a whole one, so a slip in typing leaves the last result in view.
    if (this.mistake && !opening) return;
    this.model = inspected
      ? new InspectorModel(inspected, opening ? undefined : this.model)
      : undefined;
    this.isStale = false;
    if (opening?.spot) this.model?.restore(opening.spot);
  }
}

/** The Definition that a file carries, unless it is the one that is `shown`. */
async function carriedBy(
  { pacs }: Report,
  shown: string | undefined,
): Promise<{ source: DefinitionSource; report: DefinitionReport } | undefined> {
  const digest = pacs?.isCarried ? pacs.digests[0] : undefined;
  const cbor = digest && digest !== shown && (await codec.definitionBytes(digest));
  return cbor ? { source: { cbor }, report: await codec.loadDefinition({ cbor }) } : undefined;
}

function heldAs(input: Input): Input {
  if (input.file || input.text.length <= MOST_TYPED_CHARACTERS) return input;
  return { file: new File([input.text], "Pasted text") };
}

/** The Bytes view's state. */
export const bytesSession = new BytesSession();
