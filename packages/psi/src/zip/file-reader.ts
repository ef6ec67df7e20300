import { Reader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type OpenFile, withFile } from "../storage/storage.js";

/** Gives zip.js the bytes of a file, and keeps nothing open between reads. */
export class ZipFileReader extends Reader<undefined> {
  readonly #open: () => Promise<OpenFile>;

  constructor(size: number, open: () => Promise<OpenFile>) {
    super(undefined);
    this.size = size;
    this.#open = open;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const end = Math.min(start + length, this.size);
    return withFile(this.#open(), (file) => file.read(Math.min(start, end), end));
  }
}
