import { PLAIN_COPY } from "../cells/leagues.js";
import type { Row } from "../shapes/shape.js";
import { TARGET, type Codec, type Peer } from "./peer.js";
import { utf8 } from "./text.js";

/** No format at all: the floor for records that are one huge value of a known length. */
export const COPIER: Peer = {
  name: PLAIN_COPY,
  codecFor({ records }) {
    const sample = records[0]!.value;
    if (sample instanceof Uint8Array) return copier(sample.length, copyBytes, readBytes);
    return typeof sample === "string" ? copier(sample.length, copyText, utf8.read) : undefined;
  },
};

const encoder = new TextEncoder();

function copyBytes(value: unknown, target: Uint8Array): void {
  target.set(value as Uint8Array);
}

function readBytes(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes);
}

function copyText(value: unknown, target: Uint8Array): void {
  encoder.encodeInto(value as string, target);
}

function copier(
  length: number,
  write: (value: unknown, target: Uint8Array) => void,
  read: (bytes: Uint8Array) => unknown,
): Codec {
  const encodeAll = (records: Row[]): Uint8Array => {
    const bytes = new Uint8Array(records.length * length);
    records.forEach(({ value }, at) => write(value, bytes.subarray(at * length)));
    return bytes;
  };
  return {
    encode: ({ value }) =>
      value instanceof Uint8Array ? readBytes(value) : encodeAll([{ value }]),
    encodeInto: ({ value }) =>
      typeof value === "string" ? utf8.write(value) : (write(value, TARGET), length),
    decode: (bytes) => ({ value: read(bytes) }),
    encodeAll,
    decodeAll: (bytes) =>
      Array.from({ length: bytes.length / length }, (_, at) => ({
        value: read(bytes.subarray(at * length, (at + 1) * length)),
      })),
  };
}
