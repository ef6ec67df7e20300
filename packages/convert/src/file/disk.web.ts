import { ConvertError } from "../errors.js";
import { rangesOf } from "./chunks.js";
import { type Store, storeOf } from "./store.js";

function refusePath(): never {
  throw new ConvertError("option", "only Node can open a path; pass bytes, a Blob or a stream");
}

export const openPath = refusePath;
export const openBeside = refusePath;
export const pathsUnder = refusePath;
export const identityOf = refusePath;
export const chunksAt = refusePath;
export const isReplaceable = refusePath;
export const replaceFile = refusePath;
export const systemPath = refusePath;
export const appendPacs = refusePath;
export const appendBytes = refusePath;
export const Appender = refusePath;

/** Keeps a stream for reading again. A browser moves a large Blob out of memory by itself. */
export async function keep(chunks: AsyncIterable<Uint8Array>): Promise<Store> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk as BlobPart]));
  return storeOf(rangesOf(new Blob(parts))!);
}
