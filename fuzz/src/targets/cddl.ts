import { readFileSync } from "node:fs";
import { CddlError, checkProfile } from "@pilpack/cli/cddl";
import { fromHex, fromText, toText } from "../bytes.js";
import { CASES } from "../fixtures.js";
import { ACCEPTED, type Target } from "../target.js";

const definitions = CASES.filter(({ id }) =>
  /\/(smallest|odd-annotation|dictionary|policy-16)$/.test(id),
)
  .filter(({ area }) => area === "definitions")
  .map(({ bytes }) => fromHex(bytes!));

function probe(input: Uint8Array): string {
  try {
    const mismatches = definitions.map((cbor) => checkProfile(toText(input), cbor));
    return mismatches.includes(undefined) ? ACCEPTED : "mismatch";
  } catch (error) {
    if (error instanceof CddlError) return "bad profile";
    throw error;
  }
}

const PROFILES = {
  ours: readFileSync(new URL(import.meta.resolve("@pilpack/core/definition.cddl")), "utf8"),
  open: "a = { * tstr => any }",
  recursive: "a = { * tstr => b }\nb = int / tstr / [* b] / a / any",
  groups: 'a = { g, ? "x" ^ => any, * tstr => any }\ng = (pil: 0..1 // 2*3 version: uint .size 8)',
  lists:
    "a = { fields: [1*9 (f // f, f)], * text => any }\nf = { name: n, + tstr => any }\nn = tstr .size (1...9)",
  literals:
    "a = { definition: r, * tstr => any } / -1.5e3 / h'00ff' / b64'AA' / 0x10\nr = tstr .regexp \"\\\\p{L}[a-z-[q]]+\"",
};

const PIECES = [
  ...["=", "/=", "//=", "/", "//", "=>", "^", ":", ","],
  ...["?", "*", "+", "..", "...", ";", "\n", "\\"],
  ...["(", ")", "[", "]", "{", "}", "()", '"', "'", "<", "~", "&", "#6.1", "$", "0", "1e999"],
  ...[" a ", " b ", " g ", "any", "\nb = a", "\ng = (* g)", " .size ", " .regexp ", " .default "],
];

/** CDDL profiles, parsed and then matched against a few Definitions. */
export const target: Target = {
  seeds: Object.entries(PROFILES).map(([name, text]) => ({ name, bytes: fromText(text), probe })),
  tokens: PIECES.map(fromText),
};
