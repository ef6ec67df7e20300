import { proxy } from "comlink";
import type { OnProgress } from "./progress.js";

type Task = (onProgress: OnProgress) => Promise<void>;

/** Runs one task at a time. Of those that arrive meanwhile, only the newest is run. */
export class Job {
  /** Undefined while there is nothing to do. */
  progress = $state.raw<{ step: string; done?: number | undefined }>();
  #next: Task | undefined;
  #running: Task | undefined;

  run(task: Task): void {
    this.#next = task;
    if (!this.#running) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.progress = { step: "Working" };
    while (this.#next) {
      const task = (this.#running = this.#next);
      this.#next = undefined;
      const onProgress: OnProgress = (step, done) => {
        // Progress has a channel of its own, and can arrive after the result.
        if (this.#running === task) this.progress = { step, done };
      };
      await task(proxy(onProgress)).catch(reportError);
    }
    this.#running = this.progress = undefined;
  }
}
