import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { applyPatch, decodeStream, definitionFromCbor, diff, encodeStream } from "@pilpack/core";
import { definitionFromJson } from "@pilpack/core/json";
import { fromNotation, toNotation } from "../notation.js";
import type { Adapter, Answer, Inputs } from "../protocol.js";
import { type Binding, definitionAt } from "./definition-cache.js";
import { delivered } from "./delivery.js";

/** The operations of `@pilpack/core`, on one of its two code paths. */
export function coreAdapter(
  codegen: boolean,
): Adapter<"definitions" | "frames" | "streams" | "patches"> {
  return {
    "definitions.read": readDefinition,
    "definitions.import": ({ json }) => ({ bytes: bytesToHex(definitionFromJson(json).bytes) }),

    "frames.read": (input) => readFrame({ ...input, codegen }),
    "frames.write"(input) {
      const definition = definitionAt({ ...input, codegen });
      return { bytes: bytesToHex(definition.encode(fromNotation(definition, input.record))) };
    },

    "streams.read"(input) {
      const definition = definitionAt({ ...input, codegen });
      return delivered(decodeStream(definition, input.chunks.map(hexToBytes)));
    },
    async "streams.write"(input) {
      const definition = definitionAt({ ...input, codegen });
      const records = input.records.map((record) => fromNotation(definition, record));
      let bytes = "";
      for await (const chunk of encodeStream(definition, records)) bytes += bytesToHex(chunk);
      return { bytes };
    },

    "patches.apply"(input) {
      const definition = definitionAt({ ...input, codegen });
      const before = fromNotation(definition, input.before);
      const patch = definition.decode(hexToBytes(input.bytes));
      return { record: toNotation(applyPatch(definition, before, patch)) };
    },
    "patches.diff"({ before, after, keep, ...input }) {
      const definition = definitionAt({ ...input, codegen });
      const [from, to] = [fromNotation(definition, before), fromNotation(definition, after)];
      return { bytes: bytesToHex(definition.encode(diff(definition, from, to, { keep }))) };
    },
  };
}

/** Answers `definitions.read`. */
export function readDefinition({ bytes, limits }: Inputs["definitions.read"]): Answer {
  const definition = definitionFromCbor(hexToBytes(bytes), limits);
  const layout = {
    name: definition.name,
    version: String(definition.version),
    adaptiveIntegers: definition.adaptiveIntegers,
    fields: definition.fields.map(({ name, type, values }) =>
      values?.length ? { name, type, values } : { name, type },
    ),
  };
  return { layout, digest: bytesToHex(sha256(definition.bytes)) };
}

/** Answers `frames.read`. */
export function readFrame(input: Binding & { bytes: string }): Answer {
  return { record: toNotation(definitionAt(input).decode(hexToBytes(input.bytes))) };
}
