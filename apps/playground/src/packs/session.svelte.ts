import { droppedFiles, type PathedFile } from "@pilpack/psi";
import { notice } from "../shell/notice.svelte.js";
import type { CaseResult } from "../shell/case-result.js";
import { route } from "../shell/route.svelte.js";
import { download } from "../ui/download.js";
import { visible } from "../ui/format.js";
import { Job } from "../workers/job.svelte.js";
import type { OnProgress } from "../workers/progress.js";
import { isRefused, openInWorker, packs } from "./client.js";
import type { PackSource, Preview, Refusal } from "./contract.js";
import { OpenPack } from "./open-pack.svelte.js";

/** What the Packs view holds: in memory only, and never in a link or in storage. */
class PackSession {
  readonly job = new Job();
  pack = $state.raw<OpenPack>();
  /** An import, which is shown in front of any pack until it is discarded. */
  preview = $state.raw<Preview>();

  constructor() {
    addEventListener("popstate", ({ state }) => this.pack?.returnTo(state));
  }

  open(source: PackSource, caseResult?: CaseResult): void {
    this.job.run((onProgress) => this.#open(source, onProgress, { caseResult }));
  }

  /** Opens what a chooser gave. A file's folder does not survive the way to a worker, so it goes apart. */
  openFolder(files: readonly File[]): void {
    this.open({
      files: files.map((file): PathedFile => ({ path: file.webkitRelativePath, file })),
    });
  }

  /** `what` says what the files are, should they be neither a pack nor anything to import. */
  openDropped(entries: readonly FileSystemEntry[], files: readonly File[], what?: string): void {
    const [file, another] = files;
    const hasFolder = entries.some(({ isDirectory }) => isDirectory);
    const isSingle = file && !another && !hasFolder && file.name !== "manifest.json";
    // A folder or a zip can take a while, and its progress is shown in this view.
    if (what === undefined) route.go("packs");
    this.job.run(async (onProgress) => {
      onProgress("Listing files");
      const pathed = hasFolder
        ? await droppedFiles(entries)
        : files.map((each) => ({ path: each.name, file: each }));
      await this.#open(isSingle ? { file } : { files: pathed }, onProgress, { what });
    });
  }

  close(): void {
    this.pack = undefined;
    this.job.run(() => packs.close());
  }

  discardPreview(): void {
    this.preview = undefined;
    void packs.discardImport();
  }

  /** Saves a zip that the worker makes. */
  save(name: string, make: (onProgress: OnProgress) => Promise<Blob | Refusal>): void {
    this.job.run(async (onProgress) => {
      onProgress("Making the zip");
      const zip = await make(onProgress);
      if (isRefused(zip)) notice.complain(zip.reason);
      else download(name, zip);
    });
  }

  async #open(
    source: PackSource,
    onProgress: OnProgress,
    { caseResult, what }: { caseResult?: CaseResult | undefined; what?: string | undefined },
  ): Promise<void> {
    onProgress("Opening");
    notice.dismiss();
    const opened = await openInWorker(source, onProgress);
    if (isRefused(opened)) {
      const named =
        source !== "example" && "file" in source && `${visible(source.file.name)} is not a pack.`;
      notice.complain(
        [what ?? named, opened.reason, "Nothing was replaced."].filter(Boolean).join(" "),
      );
      return;
    }
    if (what !== undefined) route.go("packs");
    this.preview = "formats" in opened ? opened : undefined;
    if ("formats" in opened) return;

    const pack = (this.pack = new OpenPack(opened, caseResult));
    const size = opened.sections.find(({ name }) => name === opened.messagesFile)?.size;
    pack.counts = await packs.indexMessages(size ?? Infinity, onProgress);
    onProgress("Checking the pack");
    pack.findings = await packs.validate();
  }
}

/** The Packs view's state. */
export const packSession = new PackSession();
