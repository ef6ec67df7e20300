import type { Row } from "../shapes/shape.js";
import type { Mapping } from "./columns.js";
import type { Codec } from "./peer.js";

/** A codec that takes and returns our records, over one that has messages of its own. */
export function mapped(codec: Codec, mapping: Mapping | undefined): Codec {
  if (!mapping) return codec;
  const { to, from } = mapping;
  return {
    ...codec,
    encode: (record) => codec.encode(to(record)),
    encodeInto: (record) => codec.encodeInto(to(record)),
    decode: (bytes) => from(codec.decode(bytes) as Row),
    encodeAll: (records) => codec.encodeAll(records.map(to)),
    decodeAll: (bytes) => (codec.decodeAll(bytes) as Row[]).map(from),
  };
}
