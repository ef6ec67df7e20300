import { MANIFEST } from "../container/names.js";
import { encode } from "../container/text.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import type { Destination, Piece } from "./destination.js";
import { pieceOfBytes, pieceOfPlace } from "./pieces.js";
import {
  type LeftOut,
  SELECTION_OPTIONS,
  type SelectionOptions,
  selectShared,
} from "./selection.js";

/** Options of `sharePack`. */
export interface ShareOptions extends SelectionOptions {
  /** Only reports what would go, and leaves the destination alone. Default false. */
  readonly dryRun?: boolean | undefined;
}

/** What a shared copy holds, and what it does not. */
export interface ShareReport {
  /** Its files, apart from the manifest. */
  readonly shared: string[];
  /** The keys of its manifest. */
  readonly keys: string[];
  /** Names that a seal hides are not among these. */
  readonly leftOut: LeftOut[];
}

/** Makes a copy to give away: the listed, open, plain-text sections and no more. All is read through the gate. */
export async function sharePack(
  pack: Pack,
  destination: Destination,
  options: ShareOptions = {},
): Promise<ShareReport> {
  checkOptions(options, { ...SELECTION_OPTIONS, dryRun: "boolean" });
  const gate = await Gate.over(sourceOf(pack));
  const { files, folders, manifest, leftOut } = await selectShared(gate, options);
  const pieces: Piece[] = [
    ...folders.map((path): Piece => ({ path, kind: "folder" })),
    ...files.map(({ path, place }) => pieceOfPlace(path, gate, place)),
    pieceOfBytes(MANIFEST, encode(manifest.text)),
  ];
  if (!options.dryRun) {
    await destination.receive({
      pack: { name: destination.name ?? gate.folderName ?? "pack.psi", pieces },
      // The gate looks at the seals again with every read.
      confirm: () => Promise.resolve(),
    });
  }
  const keys = manifest.members().map(({ key = "" }) => key);
  return { shared: files.map(({ path }) => path), keys, leftOut };
}
