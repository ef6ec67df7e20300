import { notice } from "./notice.svelte.js";
import { recall, store } from "./tab-storage.js";
import { fromJson, type Work, toJson } from "./work.js";

/** Browsers give a tab about 5 MB, for two views and the nearest step of their Undo and Redo. */
const MOST_FILE_BYTES = 512 << 10;
const MOST_STEPS = 20;

/** A view whose work is kept. */
export interface ViewWithWork {
  /** It is stored again whenever any state that it reads changes. */
  work(): Work;
  /** Whether it shows an example as it came, or nothing. */
  isUntouched(): boolean;
  show(work: Work): void;
  /** Shows what a newcomer sees. */
  showDefault(): void;
}

/** Keeps a view's work through a reload, and brings back whatever was replaced. */
export class WorkHistory {
  earlier = $state.raw<readonly Work[]>([]);
  later = $state.raw<readonly Work[]>([]);
  /** Whether a reload would lose some of the work. */
  isTooLarge = $state(false);
  readonly #key: string;
  readonly #view: ViewWithWork;
  #saving = Promise.resolve();
  #unsaved: Work | undefined;
  #isStarted = false;

  constructor(key: string, view: ViewWithWork) {
    this.#key = key;
    this.#view = view;
  }

  /** Shows what the view held before a reload, or else its default. Only the first call does anything. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    const [work, earlier, later] = ["", ".earlier", ".later"].map((end) =>
      recalled(this.#key + end),
    );
    [this.earlier, this.later] = [earlier ? [earlier] : [], later ? [later] : []];
    if (work) this.#show(work);
    else this.#view.showDefault();

    $effect.root(() => {
      $effect(() => this.#save(this.#view.work()));
    });
  }

  /** Call this just before the work is replaced. */
  setAside(): void {
    this.start();
    if (this.#view.isUntouched()) return;
    this.#setSteps([...this.earlier, this.#view.work()].slice(-MOST_STEPS), []);
  }

  undo(): void {
    const work = this.earlier.at(-1)!;
    this.#setSteps(this.earlier.slice(0, -1), [...this.later, this.#view.work()]);
    this.#show(work);
  }

  redo(): void {
    const work = this.later.at(-1)!;
    this.#setSteps([...this.earlier, this.#view.work()], this.later.slice(0, -1));
    this.#show(work);
  }

  #show(work: Work): void {
    const { lost } = work.settings;
    if (typeof lost === "string") notice.complain(`${lost} was too large to keep. Open it again.`);
    this.#view.show(work);
  }

  /** Of the changes that come while one is being stored, only the last is stored. */
  #save(work: Work): void {
    const isWaiting = this.#unsaved !== undefined;
    this.#unsaved = work;
    if (isWaiting) return;
    this.#saving = this.#saving.then(async () => {
      const newest = this.#unsaved;
      this.#unsaved = undefined;
      this.isTooLarge = !(await stored(this.#key, newest));
    });
  }

  #setSteps(earlier: readonly Work[], later: readonly Work[]): void {
    [this.earlier, this.later] = [earlier, later];
    this.#saving = this.#saving.then(async () => {
      await stored(`${this.#key}.earlier`, earlier.at(-1));
      await stored(`${this.#key}.later`, later.at(-1));
    });
  }
}

function recalled(key: string): Work | undefined {
  try {
    return fromJson(JSON.parse(recall(key) ?? ""));
  } catch {
    return undefined;
  }
}

/** Stores work whole and says so, or else stores all of it but its input. */
async function stored(key: string, work: Work | undefined): Promise<boolean> {
  if (!work) return store(key);
  const { file } = work.input;
  const fits = (file?.size ?? 0) <= MOST_FILE_BYTES;
  // A file that has changed on disk can no longer be read.
  const whole = fits ? await toJson(work).catch(() => undefined) : undefined;
  if (whole !== undefined && store(key, whole)) return true;
  const settings = { ...work.settings, lost: file?.name ?? "The text" };
  store(key, await toJson({ ...work, input: { text: "" }, settings }));
  return false;
}
