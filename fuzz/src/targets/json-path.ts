import { ConvertError } from "@pilpack/convert";
import { define, type Definition } from "@pilpack/core";
import { fromText, toText } from "../bytes.js";
import { attemptConversion, framesOf, verdictOf } from "../conversions.js";
import { jsonTokens, strictJson } from "../json-tokens.js";
import { hold, same } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

const fields = [{ name: "@fields", type: "CBOR" as const }];
const definition: Definition = define({ pil: 0, definition: "any", version: 0, fields });
const OPTIONS = { format: "json", path: "data.rows" } as const;

async function probe(input: Uint8Array): Promise<string> {
  const frames = await attemptConversion(framesOf(definition, input, 2 ** 16, OPTIONS));
  const inPieces = await attemptConversion(
    framesOf(definition, input, 1 + (input.length >> 4), OPTIONS),
  );
  same("chunks change nothing", verdictOf(frames), verdictOf(inPieces));
  if (frames instanceof ConvertError) return frames.code;

  const rows = rowsIn(toText(input));
  const { length } = definition.decodeAll(frames);
  // `JSON.parse` keeps only the last of a repeated key, and we read them all.
  const isPlain = toText(input).split("rows").length === 2;
  hold(!rows || !isPlain || length === rows.length, "every record is found", length, rows);
  return ACCEPTED;
}

function rowsIn(json: string): unknown[] | undefined {
  const rows = (strictJson(json) as { data?: { rows?: unknown } } | undefined)?.data?.rows;
  return Array.isArray(rows) ? rows : undefined;
}

const DOCUMENTS = {
  wrapped: '{"meta":{"n":[1,true,"]"]},"data":{"rows":[{"a":"x\\"}"},{"2":1,"1":[{}]}]},"z":null}',
  indented: JSON.stringify({ data: { rows: [{ text: "a few words, to be changed" }] } }, null, 2),
  pages: '{"data":{"rows":[{"a":1}]}}\n{"data":{"rows":{"a":2}}}\n',
};

/** Records from inside JSON documents. */
export const target: Target = {
  seeds: Object.entries(DOCUMENTS).map(([name, text]) => ({ name, bytes: fromText(text), probe })),
  tokens: jsonTokens(["data", "rows", "data.rows"]),
};
