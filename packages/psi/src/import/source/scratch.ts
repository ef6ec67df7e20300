import type { Content, OpenFile } from "../../storage/storage.js";

/** Puts bytes aside until the import ends. The result needs no closing. */
export type Scratch = (content: Content) => Promise<OpenFile>;

/** Keeps bytes in blobs, which a browser moves to its disk as they grow. */
export const blobScratch: Scratch = async (content) => {
  const parts: Blob[] = [];
  for await (const chunk of content) parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  const blob = new Blob(parts);
  return {
    size: blob.size,
    read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
    close: () => Promise.resolve(),
  };
};
