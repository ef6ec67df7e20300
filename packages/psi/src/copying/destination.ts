import type { Content } from "../storage/storage.js";

/** A folder, link or file on its way to a destination. Its path starts at the top of its folder. */
export type Piece = {
  readonly path: string;
  readonly mode?: number | undefined;
  readonly modified?: Date | undefined;
} & (
  | { readonly kind: "folder" }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "file"; readonly size: number; readonly content: Content }
);

/** A folder and all that is in it, with each folder before its contents. */
export interface FolderCopy {
  readonly name: string;
  readonly mode?: number | undefined;
  readonly pieces: readonly Piece[];
}

/** What a copy delivers. */
export interface PackCopy {
  readonly pack: FolderCopy;
  /** The `*.media` folder that goes beside the pack. */
  readonly media?: FolderCopy | undefined;
  /** To be awaited once all is read and before any of it is final. It rejects if a seal changed. */
  confirm(): Promise<void>;
}

/** Where a copy goes. Like a storage it stands below the gate: it is handed sealed bytes. */
export interface Destination {
  /** The name that the pack's folder gets there. Undefined keeps the name that it has. */
  readonly name: string | undefined;
  /** Whether `.git` goes along. */
  readonly keepsGit: boolean;
  /** Stores the whole copy or none of it. */
  receive(copy: PackCopy): Promise<void>;
}
