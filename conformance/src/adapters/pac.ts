import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { openPac, pack, unpack } from "@pilpack/pac";
import { fromNotation, toNotation } from "../notation.js";
import type { Adapter, Answer, Extension, Inputs, JsonObject } from "../protocol.js";
import { type Binding, definitionAt } from "./definition-cache.js";

/** All that a PAC holds. */
export interface Content extends Answer {
  readonly records: JsonObject[];
  readonly frames: string[];
  readonly source: string | undefined;
  readonly extensions: Extension[];
}

/** The operations of `@pilpack/pac`, on one of the two code paths. */
export function pacAdapter(codegen: boolean): Adapter<"pac"> {
  return {
    "pac.read": (input) => readPac({ ...input, codegen }),
    "pac.write"({ source, ...input }) {
      const definition = definitionAt({ ...input, codegen });
      const records = input.records.map((record) => fromNotation(definition, record));
      const extensions = input.extensions.map((each) => ({
        ...each,
        bytes: hexToBytes(each.bytes),
      }));
      return { bytes: bytesToHex(pack(definition, records, { source, extensions })) };
    },
  };
}

/** Answers `pac.read`. */
export function readPac({ limits, ...input }: Binding & Inputs["pac.read"]): Content {
  const definition = definitionAt(input);
  const pac = hexToBytes(input.bytes);
  const options = { supportedExtensions: input.supported, ...limits };
  const records = unpack(definition, pac, options).map(toNotation);
  const opened = openPac(definition, pac, options);
  return {
    records,
    frames: Array.from({ length: opened.count }, (_, index) => bytesToHex(opened.frame(index))),
    source: opened.source,
    extensions: opened.extensions.map(({ type, required, bytes }) => ({
      type,
      required,
      bytes: bytesToHex(bytes),
    })),
  };
}
