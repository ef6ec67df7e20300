import { notice } from "./notice.svelte.js";
import { recall, store } from "./tab-storage.js";
import { fromJson, type Work, toJson } from "./work.js";

/** Browsers give a tab about 5 MB, for two views and what each last replaced. */
const MOST_FILE_BYTES = 512 << 10;
const MOST_STEPS = 20;

/** A view whose work is kept. */
export interface ViewWithWork {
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
  #isSaveWaiting = false;
  #isStarted = false;

  constructor(key: string, view: ViewWithWork) {
    this.#key = key;
    this.#view = view;
  }

  /** Shows what the view held before a reload, or else its default. Only the first call does anything. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    const [work, earlier] = [this.#key, `${this.#key}.earlier`].map(recalled);
    if (earlier) this.earlier = [earlier];

    const { lost } = work?.settings ?? {};
    if (typeof lost === "string") notice.complain(`${lost} was too large to keep. Open it again.`);
    if (work) this.#view.show(work);
    else this.#view.showDefault();
  }

  /** Call this just before the work is replaced. */
  setAside(): void {
    this.start();
    if (this.#view.isUntouched()) return;
    this.#setEarlier([...this.earlier, this.#view.work()].slice(-MOST_STEPS));
    this.later = [];
  }

  undo(): void {
    const work = this.earlier.at(-1)!;
    this.later = [...this.later, this.#view.work()];
    this.#setEarlier(this.earlier.slice(0, -1));
    this.#view.show(work);
  }

  redo(): void {
    const work = this.later.at(-1)!;
    this.later = this.later.slice(0, -1);
    this.#setEarlier([...this.earlier, this.#view.work()]);
    this.#view.show(work);
  }

  /** Call this after every change. */
  save(): void {
    if (this.#isSaveWaiting) return;
    this.#isSaveWaiting = true;
    this.#saving = this.#saving.then(async () => {
      this.#isSaveWaiting = false;
      this.isTooLarge = !(await stored(this.#key, this.#view.work()));
    });
  }

  #setEarlier(earlier: readonly Work[]): void {
    this.earlier = earlier;
    this.#saving = this.#saving.then(async () => {
      await stored(`${this.#key}.earlier`, earlier.at(-1));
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
