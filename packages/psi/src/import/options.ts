import type { OpenOptions } from "../limits.js";

/** Options of an import. Its `limits` bound the source; a pack that is joined has its own. */
export interface ImportOptions extends OpenOptions {
  /** The name of a new pack's identity, where the source gives none. Of several characters, it chooses one. */
  readonly name?: string | undefined;
  /** Reads everything and reports, but writes nothing. Default false. */
  readonly dryRun?: boolean | undefined;
  /** The conversations to take, by id or exact title. Default: all of them. */
  readonly only?: readonly string[] | undefined;
  /** The conversations to leave out, by id or exact title. */
  readonly except?: readonly string[] | undefined;
  /** Called as conversations are read, with the bytes read and the bytes that there are. */
  readonly onProgress?: ((read: number, total: number) => void) | undefined;
}

/** A function that tells `onProgress` of some more bytes of these files. */
export function progressOver(
  files: readonly { size: number }[],
  { onProgress }: ImportOptions,
): (bytes: number) => void {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let read = 0;
  return (bytes) => onProgress?.((read += bytes), total);
}

/** The kinds of those options, for `checkOptions`. */
export const IMPORT_OPTIONS = {
  limits: "object",
  name: "string",
  dryRun: "boolean",
  only: "names",
  except: "names",
  onProgress: "function",
} as const;
