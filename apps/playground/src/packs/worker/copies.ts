import type { Pack, PathedFile } from "@pilpack/psi";
import type { Destination, SelectionOptions, ShareReport } from "@pilpack/psi/edit";
import type { OnProgress } from "../../workers/progress.js";
import type { ImportChoices, Preview } from "../contract.js";

// Imports and shares. Their code loads only when one is asked for.

/** What an import reads. */
export type ImportSource = File | readonly PathedFile[];

/** What an import would make, and leave out. */
export async function previewImport(
  source: ImportSource,
  except: readonly string[],
  onProgress: OnProgress,
): Promise<Preview> {
  const { importPack, SKIP_REASONS } = await import("@pilpack/psi/import");
  const report = await importPack(source, undefined, {
    dryRun: true,
    except,
    ...watchedBy(onProgress),
  });
  const skipped = report.skipped.map((each) => ({ ...each, words: SKIP_REASONS[each.reason] }));
  return { ...report, skipped };
}

/** The zip of a new pack. */
export async function importAsZip(
  source: ImportSource,
  choices: ImportChoices,
  onProgress: OnProgress,
): Promise<Blob> {
  const { importPack } = await import("@pilpack/psi/import");
  return zipped((zip) => importPack(source, zip, { ...choices, ...watchedBy(onProgress) }));
}

/** What a share would hold, and leave out. */
export async function previewShare(pack: Pack, options: SelectionOptions): Promise<ShareReport> {
  const { sharePack } = await import("@pilpack/psi/edit");
  const nowhere: Destination = {
    name: undefined,
    keepsGit: false,
    receive: () => Promise.resolve(),
  };
  return sharePack(pack, nowhere, { ...options, dryRun: true });
}

/** The zip of a share. */
export async function shareAsZip(pack: Pack, options: SelectionOptions): Promise<Blob> {
  const { sharePack } = await import("@pilpack/psi/edit");
  return zipped((zip) => sharePack(pack, zip, options));
}

function watchedBy(onProgress: OnProgress): { onProgress: (read: number, total: number) => void } {
  let told = -1;
  return {
    onProgress(read, total) {
      const percent = Math.floor((100 * read) / total);
      if (percent > told) onProgress("Reading conversations", (told = percent) / 100);
    },
  };
}

async function zipped(write: (zip: Destination) => Promise<unknown>): Promise<Blob> {
  const { zipDestination } = await import("@pilpack/psi/zip");
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const zip = new Response(readable).blob();
  // A failed write fails the zip too, and its own error is the one to tell.
  zip.catch(() => undefined);
  await write(zipDestination(writable));
  return zip;
}
