import { decodePlain } from "../../container/text.js";
import { PsiError, quote } from "../../errors.js";
import { enforce, type Limits } from "../../limits.js";
import { openBytes } from "../../storage/memory-tree.js";
import { type OpenFile, readAll, withFile } from "../../storage/storage.js";

/** One file of a source, wherever its bytes are. */
export interface SourceFile {
  /** From the top of the source, joined by `/`. */
  readonly path: string;
  readonly size: number;
  readonly open: () => Promise<OpenFile>;
}

/** Enough to hold the keys by which a format is known. */
const HEAD_BYTES = 64 * 1024;

/** What a byte-order mark and one letter of UTF-16 look like in a head. */
export const UTF_16 = /^\ufffd{2}(.\0|\0.)/s;

/** A file of bytes that are in memory. */
export function fileOfBytes(path: string, bytes: Uint8Array): SourceFile {
  return { path, size: bytes.length, open: () => Promise.resolve(openBytes(bytes)) };
}

/** The bytes that some base64 stands for, or undefined if it is not base64. */
export function fromBase64(base64: string): Uint8Array | undefined {
  try {
    const binary = atob(base64);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return undefined;
  }
}

/** The start of a file, for telling its format. What is not UTF-8 reads as U+FFFD. */
export function headOf({ open }: SourceFile): Promise<string> {
  return withFile(open(), async (file) =>
    new TextDecoder().decode(await file.read(0, Math.min(file.size, HEAD_BYTES))),
  );
}

/** All of a file that is small enough to be held at once. */
export function bytesOf(file: SourceFile, limits: Limits): Promise<Uint8Array> {
  enforce(limits, "textBytes", file.size, quote(file.path));
  return readAll(file.open());
}

/** The text of a file, with any byte-order mark, or undefined if it is not text. */
export async function textIn(file: SourceFile, limits: Limits): Promise<string | undefined> {
  return decodePlain(await bytesOf(file, limits));
}

/** For a file that the import cannot do without. */
export function refuseEncoding({ path }: SourceFile): never {
  throw new PsiError("not-text", `${quote(path)} is not UTF-8. Save it as UTF-8 and try again.`);
}
