import type { OnProgress } from "../workers/progress.js";
import { startWorker } from "../workers/start.js";
import type { Contents, PackSource, Preview, Refusal } from "./contract.js";
import type { Packs } from "./worker/worker.js";
import url from "./worker/worker.js?worker&url";

/** The .psi package, at work off the main thread. */
export const packs = startWorker<Packs>(url);

/** Whether an answer of the worker is a refusal, and not a result. */
export function isRefused(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "code" in answer && "reason" in answer;
}

/** A file takes a tenth of a millisecond to post, so thousands at once would hold up the page. */
const FILES_PER_MESSAGE = 250;

/** Has the worker open a pack, in place of any that it holds, or preview an import. */
export async function openInWorker(
  source: PackSource,
  onProgress: OnProgress,
): Promise<Contents | Preview | Refusal> {
  if (source === "example" || !("files" in source)) return packs.open(source, onProgress);
  for (let at = 0; at < source.files.length; at += FILES_PER_MESSAGE) {
    await packs.sendAhead(source.files.slice(at, at + FILES_PER_MESSAGE));
  }
  return packs.open({ files: [] }, onProgress);
}
