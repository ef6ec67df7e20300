import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";

export const notes = define({
  pil: 0,
  definition: "notes",
  version: 0,
  fields: [
    { name: "text", type: "STRING" },
    { name: "done", type: "BOOL" },
  ],
});

export const recordsOf = (count) =>
  Array.from({ length: count }, (_, i) => ({ text: `note number ${i}`, done: i % 3 === 0 }));

export const pacOf = (count) => pack(notes, recordsOf(count));

/** A PAC as a stream's first would be, or with `carryDefinition: false`, a later one. */
export const checkedPac = (definition, records, options) =>
  pack(definition, records, { checksum: true, carryDefinition: true, ...options });

export const flipped = (bytes, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));
