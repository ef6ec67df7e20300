import { Buffer } from "node:buffer";
import { define, PilError } from "@pilpack/core";
import { annotatedHex, explain, parsePastedBytes } from "@pilpack/core/explain";
import { fromText, toText } from "../bytes.js";
import { attempt, hold, outcomeOf, holdOffsetInside } from "../invariants.js";
import type { Target } from "../target.js";

const definition = define({
  pil: 0,
  definition: "notes",
  version: 0,
  fields: [
    { name: "state\n00", type: "STRING", values: ["pending", "authorized"] },
    { name: "note", type: "STRING" },
  ],
});

function probe(input: Uint8Array): string {
  const text = toText(input);
  const bytes = attempt(() => parsePastedBytes(text));
  holdOffsetInside(bytes, text);
  if (bytes instanceof PilError) return bytes.code;

  const reads = (spelling: string): boolean =>
    Buffer.compare(parsePastedBytes(spelling), bytes) === 0;
  if (/^(?:[\da-fA-F]{2} )+$|^(?:[\da-f]{2})+$/.test(text)) {
    hold(Buffer.from(text.replaceAll(" ", ""), "hex").equals(bytes), "plain hex is hex", bytes);
  }
  if (bytes.length > 0) {
    hold(reads(Buffer.from(bytes).toString("hex")), "the hex of the bytes gives them again", bytes);
    const listing = annotatedHex(bytes, explain(definition, bytes));
    hold(reads(listing), "annotated hex pastes back", listing);
  }
  return outcomeOf(bytes);
}

const SPELLINGS = {
  bare: "b00102004f4b",
  spaced: "B0 01 02 00 4F 4B\r\n80 00",
  escaped: "\\xb0\\x01\\x02\\x00\\x4f\\x4b",
  "C array": "{ 0xb0, 0x1, 0x02, 0x00, 0x4f, 0x4b } // a frame",
  "Node buffer": "<Buffer b0 01 02 00 4f 4b>",
  "typed array": "Uint8Array(6) [ 176, 1, 2, 0, 79, 75 ]",
  Python: "b'\\xb0\\x01\\x02\\x00OK'",
  base64: "sAECAE9LgAA=",
  xxd: "00000000: b001 0200 4f4b                           ....OK\n",
  hexdump: "00000000  b0 01 02 00 4f 4b  |....OK|\n*\n00000006\n",
  annotated: "\x1b[2mb0\x1b[0m  # mask\n01  # state\n03 00  # end\n0a 23 41  # note\n",
};

const PIECES = [
  ...["0x", "\\x", "%", " ", "\n", ",", "#", "//", "=", "'", '"', "|", "[", "]", "256", "0a"],
  ...["vec!", "h'", "00000010: ", "\u00a0", "\u2028", "\ufeff"],
];

/** Bytes as people paste them. */
export const target: Target = {
  seeds: Object.entries(SPELLINGS).map(([name, text]) => ({ name, bytes: fromText(text), probe })),
  tokens: PIECES.map(fromText),
};
