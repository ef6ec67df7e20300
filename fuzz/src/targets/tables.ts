import { ConvertError, inferDefinition, type InferOptions, writeRecords } from "@pilpack/convert";
import { fromText } from "../bytes.js";
import { attemptConversion, framesOf } from "../conversions.js";
import { same } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

async function probe(input: Uint8Array, options: InferOptions): Promise<string> {
  const inference = await attemptConversion(inferDefinition(input, options));
  if (inference instanceof ConvertError) return inference.code;
  const { definition } = inference;
  const frames = await framesOf(definition, input, input.length, options);
  const records = definition.decodeAll(frames);
  same("the records that were surveyed are read", records.length, inference.records);
  same(
    "chunks change nothing",
    await framesOf(definition, input, 1 + (input.length >> 3), options),
    frames,
  );

  const filled = records.filter((record) => Object.values(record).some((value) => value !== null));
  for (const format of ["csv", "tsv"] as const) {
    let table = "";
    for await (const text of writeRecords(definition, filled, { format })) table += text;
    // A NUL among the first bytes is otherwise taken for a sign of UTF-16.
    const again = await framesOf(definition, fromText(table), 2 ** 16, { encoding: "utf-8" });
    same(`our ${format} reads back`, definition.decodeAll(again), filled);
  }
  return ACCEPTED;
}

const TABLES: Record<string, [string, InferOptions?]> = {
  commas: ['id,name,price\r\n1,"Zoë, ""Z""",315.70\r\n2,"",0.25\r\n3,\'=1,\r\n'],
  tabs: ['id\ttitle\n1\t"Heroes" (live)\n2\t5\'9" tall\n', { format: "tsv" }],
  "quoted tabs": ['id\ttext\n1\t"a\nb"\n2\t"a, b"\n'],
  titled: ["# made by hand\nPrices,,\n,,\nat,ok,n\n2024-01-02T03:04:05Z,true,1\n,,\n"],
  german: ["sep=;\nArtikel;Preis\nSchraube;1.234,50\nMutter;0,75\n", { decimal: "comma" }],
  spaced: ['a, b, b\n1, "x, y", 007\n'],
  "one column": ['title\n"Home | Shop"\n\nAbout\n', { keepBlankRows: true }],
  "no header": ["1|north\n2|south\n", { header: false }],
};

const PIECES = [
  ...",;|\t\r\n\"'#= .-0e\ufeff\0".split(""),
  '""',
  "\r\r\n",
  "2020",
  "1.10",
  "NaN",
  "@fields",
  "__proto__",
];

/** CSV and TSV, from the guess at their layout to the table that is written back. */
export const target: Target = {
  seeds: Object.entries(TABLES).map(([name, [text, options]]) => ({
    name,
    bytes: fromText(text),
    probe: (input) => probe(input, { format: "csv", ...options }),
  })),
  tokens: PIECES.map(fromText),
};
