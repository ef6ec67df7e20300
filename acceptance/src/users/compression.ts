import { compress, inflate } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { pack, unpack } from "@pilpack/pac";

const lines = define({
  pil: 0,
  definition: "lines",
  version: 0,
  fields: [{ name: "text", type: "STRING" }],
});

const pac = pack(
  lines,
  Array.from({ length: 1000 }, (_, line) => ({ text: `Zeile № ${line}` })),
);
const compressed = compress(pac);
// @ts-expect-error -- bytes are not text, which shows that this package's types were found
const inflated: string = inflate(compressed);
const last = unpack(lines, inflate(compressed)).at(-1);
console.log(JSON.stringify({ last, shrank: compressed.length < inflated.length / 2 }));
