import type { Choice } from "@pilpack/core/infer";
import { codec } from "../codec/client.js";
import type {
  Container,
  DefinitionReport,
  DefinitionSource,
  Input,
  Mistake,
  Size,
} from "../codec/contract.js";
import { InspectorModel } from "../inspector/model.svelte.js";
import type { Spot } from "../inspector/outline.js";
import { optionIn, type Shared, spotIn } from "../shell/link.js";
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

/** What the Records view holds. */
class RecordsSession {
  readonly job = new Job();

  input = $state.raw<Input>({ text: SAMPLE });
  /** Undefined while the Definition is inferred from the records. */
  definition = $state.raw<DefinitionSource>();
  container = $state<Container>("frames");

  definitionReport = $state.raw<DefinitionReport>();
  choices = $state.raw<readonly Choice[]>();
  mistake = $state.raw<Mistake>();
  model = $state.raw<InspectorModel>();
  sizes = $state.raw<readonly Size[]>();
  /** Whether the model is of an earlier text, as this one cannot be encoded. */
  isStale = $state(false);

  #revision = 0;
  #spot: Spot | undefined;

  /** Encodes the sample, unless something has been opened already. */
  start(): void {
    if (this.#revision === 0) this.#refresh();
  }

  /** Opens JSON records. Without a Definition of their own, one is inferred. */
  async openFile(file: File, definition?: DefinitionSource): Promise<void> {
    const isEdited = file.size <= MOST_EDITED_BYTES;
    // Text that does not decode is left to the worker, which says so.
    const text = isEdited ? await codec.textOf(file).catch(() => undefined) : undefined;
    this.input = text === undefined ? { file } : { text };
    this.setDefinition(definition);
  }

  setText(text: string): void {
    this.input = { text };
    this.#refresh();
  }

  setDefinition(definition: DefinitionSource | undefined): void {
    this.definition = definition;
    this.#refresh();
  }

  setContainer(container: Container): void {
    this.container = container;
    this.#refresh();
  }

  /** Shows the record that the caret is in. */
  async followCaret(line: number): Promise<void> {
    const record = await codec.recordAt(line);
    if (record !== undefined && record !== this.model?.record) this.model?.restore({ record });
  }

  shared(): Shared {
    const { input, definition, container, model } = this;
    return { input, definition, settings: { container, ...model?.selected } };
  }

  restore({ input, definition, settings }: Shared): void {
    this.input = input;
    this.container = optionIn(CONTAINERS, settings.container) ?? "frames";
    this.#spot = spotIn(settings);
    this.setDefinition(definition);
  }

  #refresh(): void {
    const revision = ++this.#revision;
    this.job.run(async (onProgress) => {
      const isEncoded = await this.#encode(onProgress);
      if (!isEncoded || revision !== this.#revision) return;
      onProgress("Comparing sizes");
      this.sizes = await codec.sizes();
    });
  }

  async #encode(onProgress: OnProgress): Promise<boolean> {
    const { input, definition, container } = this;
    const spot = this.#spot;
    this.#spot = undefined;
    const outcome = await codec.encode(input, definition, container, onProgress);
    const { inspected, mistake } = outcome;
    this.mistake = mistake;
    // Half-typed JSON gives nothing to infer from, so the last Definition stays in view.
    if (outcome.definition ?? !mistake) {
      this.definitionReport = outcome.definition;
      this.choices = outcome.choices;
    }
    this.isStale = !inspected;
    if (inspected) this.model = new InspectorModel(inspected, this.model);
    else if (!mistake && !outcome.definition) this.model = undefined;
    if (spot) this.model?.restore(spot);
    return inspected !== undefined;
  }
}

/** The Records view's state. */
export const recordsSession = new RecordsSession();
