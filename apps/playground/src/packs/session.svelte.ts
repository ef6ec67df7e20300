import { droppedFiles, type Finding, type PathedFile } from "@pilpack/psi";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { isRefused, openInWorker, packs } from "./client.js";
import type { Contents, PackSource, Refusal } from "./contract.js";

/** What the right side shows. A line is one that a search found. */
export type Page =
  | { readonly name: "overview" | "boot" | "custody" | "search" }
  | { readonly name: "messages"; readonly line?: number }
  | { readonly name: "section"; readonly section: string; readonly line?: number };

/** One open pack. Its findings and its messages take longer, and arrive later. */
export class OpenPack {
  readonly contents: Contents;
  findings = $state.raw<{ count: number; first: readonly Finding[] } | Refusal>();
  /** How many lines the conversation has. */
  turns = $state.raw<number | Refusal>();
  page = $state.raw<Page>({ name: "overview" });
  query = $state("");

  constructor(contents: Contents) {
    this.contents = contents;
  }
}

/** What the Packs view holds: in memory only, and never in a link or in storage. */
class PackSession {
  readonly job = new Job();
  pack = $state.raw<OpenPack>();
  /** Why the last thing that was offered is not a pack. */
  refusal = $state<string>();

  open(source: PackSource): void {
    this.job.run((onProgress) => this.#open(source, onProgress));
  }

  /** Opens what a chooser gave. A file's folder does not survive the way to a worker, so it goes apart. */
  openFolder(files: readonly File[]): void {
    this.open({
      files: files.map((file): PathedFile => ({ path: file.webkitRelativePath, file })),
    });
  }

  openDropped(entries: readonly FileSystemEntry[], files: readonly File[]): void {
    const [only, another] = files;
    const isZip = only && !another && !entries[0]?.isDirectory && only.name !== "manifest.json";

    this.job.run(async (onProgress) => {
      onProgress("Listing files");
      await this.#open(isZip ? { zip: only } : { files: await droppedFiles(entries) }, onProgress);
    });
  }

  close(): void {
    this.pack = undefined;
    this.job.run(() => packs.close());
  }

  async #open(source: PackSource, onProgress: OnProgress): Promise<void> {
    this.pack = this.refusal = undefined;
    onProgress("Opening the pack");
    const contents = await openInWorker(source);
    if (isRefused(contents)) {
      this.refusal = contents.reason;
      return;
    }
    const pack = (this.pack = new OpenPack(contents));
    const size = contents.sections.find(({ name }) => name === contents.messagesFile)?.size;
    pack.turns = await packs.indexMessages(size ?? Infinity, onProgress);
    onProgress("Checking the pack");
    pack.findings = await packs.validate();
  }
}

/** The Packs view's state. */
export const packSession = new PackSession();
