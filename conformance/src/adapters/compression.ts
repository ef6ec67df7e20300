import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { compress, inflate, unpackStream } from "@pilpack/compression";
import type { Adapter, Limits } from "../protocol.js";
import { definitionAt } from "./definition-cache.js";
import { delivered } from "./delivery.js";
import { readPac } from "./pac.js";

/** The operations of `@pilpack/compression`, on the gzip back end that the runtime selects. */
export function compressionAdapter(codegen: boolean): Adapter<"compression"> {
  return {
    "compression.read"(input) {
      const pac = inflateHex(input.bytes, input.limits);
      return { pac, ...readPac({ ...input, bytes: pac, codegen }) };
    },
    "compression.stream"(input) {
      const definition = definitionAt({ ...input, codegen });
      return delivered(unpackStream(definition, input.chunks.map(hexToBytes)));
    },
    "compression.write": ({ pac }) => ({ bytes: bytesToHex(compress(hexToBytes(pac))) }),
  };
}

/** The PAC that a wrapper holds. A plain PAC is given back. */
export function inflateHex(bytes: string, limits: Limits = {}): string {
  return bytesToHex(inflate(hexToBytes(bytes), { maxPacBytes: limits.maxPacBytes }));
}
