import {
  type FileEntry,
  type Reader,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { concat } from "../container/bytes.js";

// An entry of zip.js weighs some 7 kB, which for 100,000 small files is far more than the zip. So
// of a small file only its directory record is kept, and zip.js later reads it as a zip of its own.

/** How zip.js is to read. */
export const READER_OPTIONS = {
  checkCrc32: true,
  // Without this, an open name could be pointed at the bytes of a sealed one.
  checkLocalFilename: true,
  useWebWorkers: false,
};

/** A file up to this size is read into memory in one piece. */
const SMALL_BYTES = 2 ** 20;
const HEADER_BYTES = 30;

/** What it takes to get an entry back. */
export function entryLoader(zip: Reader<unknown>, entry: FileEntry): () => Promise<FileEntry> {
  const { offset, compressedSize, uncompressedSize, rawFilename } = entry;
  if (compressedSize > SMALL_BYTES || uncompressedSize >= 2 ** 31) return keeping(entry);
  const record = new Uint8Array(46 + rawFilename.length);
  const view = new DataView(record.buffer);
  view.setUint32(0, 0x02014b50, true);
  view.setUint16(8, entry.rawBitFlag ?? 0, true);
  view.setUint16(10, entry.compressionMethod, true);
  view.setUint32(16, entry.crc32 ?? 0, true);
  view.setUint32(20, compressedSize, true);
  view.setUint32(24, uncompressedSize, true);
  view.setUint16(28, rawFilename.length, true);
  record.set(rawFilename, 46);
  // A string weighs a fifth of what a typed array does.
  return reloading(zip, offset, compressedSize, String.fromCharCode(...record));
}

// These two stand apart because closures of one function share all that any of them uses.
function keeping(entry: FileEntry): () => Promise<FileEntry> {
  return () => Promise.resolve(entry);
}

function reloading(
  zip: Reader<unknown>,
  offset: number,
  size: number,
  kept: string,
): () => Promise<FileEntry> {
  return async () => {
    const header = new DataView(
      new Uint8Array(await zip.readUint8Array(offset, HEADER_BYTES)).buffer,
    );
    const nameAndExtra = header.getUint16(26, true) + header.getUint16(28, true);
    const stored = await zip.readUint8Array(offset, HEADER_BYTES + nameAndExtra + size);
    const record = Uint8Array.from(kept, (character) => character.charCodeAt(0));
    const end = new DataView(new ArrayBuffer(22));
    end.setUint32(0, 0x06054b50, true);
    end.setUint16(8, 1, true);
    end.setUint16(10, 1, true);
    end.setUint32(12, record.length, true);
    end.setUint32(16, stored.length, true);
    const alone = new Uint8ArrayReader(concat([stored, record, new Uint8Array(end.buffer)]));
    const [entry] = await new ZipReader(alone, READER_OPTIONS).getEntries();
    return entry as FileEntry;
  };
}
