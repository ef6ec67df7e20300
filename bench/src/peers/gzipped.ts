import { gunzip, gzip } from "#gzip";
import { owned, type Codec } from "./peer.js";

/** A peer's batches through the gzip that we use in this runtime, at its default level. */
export function gzipped(codec: Codec): Codec {
  return {
    ...codec,
    encodeAll: (records) => owned(gzip(codec.encodeAll(records))),
    decodeAll: (bytes) => codec.decodeAll((codec.view ?? same)(gunzip(bytes))),
  };
}

function same(bytes: Uint8Array): Uint8Array {
  return bytes;
}
