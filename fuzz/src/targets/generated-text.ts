import { Buffer, isUtf8 } from "node:buffer";
import { define, type Definition, PilError } from "@pilpack/core";
import { JsonReader, type JsonObject, parseJson, recordFromJson } from "@pilpack/core/json";
import { Members } from "@pilpack/core/scan";
/* eslint-disable no-restricted-imports -- through the exports, each input would need 64 KiB before it */
import { openText } from "../../../packages/convert/dist/formats/text/open.js";
import { ChunkDecoder } from "../../../packages/convert/dist/file/text.js";
import { FrameMaker } from "../../../packages/convert/dist/fast/read/frame-maker.js";
import { FramePrinter } from "../../../packages/convert/dist/fast/write/printer.js";
import { Changes } from "../../../packages/convert/dist/fit/changes.js";
import { readTable, rowConverter } from "../../../packages/convert/dist/formats/table/read.js";
import { RowReader } from "../../../packages/convert/dist/formats/table/rows.js";
import type { TableReading } from "../../../packages/convert/dist/formats/table/slots.js";
import { printerOf } from "../../../packages/convert/dist/formats/text/write.js";
/* eslint-enable no-restricted-imports */
import { fromText } from "../bytes.js";
import { attempt, hold, same } from "../invariants.js";
import { ACCEPTED, type Seed, type Target } from "../target.js";

const DECODER = new ChunkDecoder(new Uint8Array());
const LINE_END = fromText("\n");
const PASSED_OVER = "passed over";

/** Fields, the JSON of a record that has them, and the same as a row. */
const SAMPLES: [fields: object[], json: string, row: string][] = [
  [
    ["U8", "I16", "U32", "I64", "U64", "BOOL"].map((type) => ({ type })),
    '{"a":255,"b":-32768,"c":"4294967295","d":-9223372036854775808,"e":18446744073709551615,"f":true}',
    '255,-32768,"4294967295",-9223372036854775808,18446744073709551615,TRUE',
  ],
  [
    [{ type: "F64" }, { type: "F64", min_decimals: 2, omit_leading_zero: true }, { type: "F32" }],
    '{"a": 0.30000000000000004, "b": -1.25e-3, "c": 0.5}',
    "123456.78901234567,.50,1e3",
  ],
  [
    [
      { type: "TIMESTAMP_MS", omit_zero_fraction: true },
      { type: "TIMESTAMP_NS" },
      { type: "UUID" },
    ],
    '{"b":"2262-04-11 23:47:16.854775807Z","a":"2024-02-29T23:59:59-01:30","c":"0f8fad5b-d9cb-469f-a165-70867728950e"}',
    "1999-12-31,1970-01-01T00:00:00.5+00:00,0F8FAD5B-d9cb-469f-a165-70867728950e",
  ],
  [
    [{ type: "STRING" }, { type: "STRING", values: ["red", "=é"] }, { type: "BYTES" }],
    '{"a":"\\"Zo\\u00eb\\" \\ud83d\\ude00 日\\n","b":"red","c":"AQID"}',
    '"a ""b"",\r\nç",\'=é,""',
  ],
  [
    [
      { type: "ARRAY<I32>" },
      { type: "ARRAY<STRING>" },
      { type: "CBOR" },
      { name: "@fields", type: "CBOR" },
    ],
    '{"a":[1, -2],"b":["x",""],"c":{"k":[1.5,0.1,null,true,9007199254740993],"l":{"m":"é"}},"z":70000}',
    '[1],"[""x""]","{""k"":2}"',
  ],
  [
    [
      ...["a", "a.@fields", "b"].map((name) => ({ name, type: "CBOR" })),
      { name: "a.c.d", type: "I16" },
      { name: "b[].e", type: "ARRAY<STRING>" },
      { name: "b[].f.g", type: "ARRAY<F64>" },
    ],
    '{"a":{"z":[1],"c":{"d":-2},"y":"\\n"},"b":[{"e":"x","f":{"g":0.5}},{"f":{"g":1},"e":""}]}',
    "",
  ],
];

/** Runs a maker of frames until it first gives up, and returns its frames. */
function framesTaken(maker: FrameMaker, input: Uint8Array): Buffer {
  if (input.length > 2 ** 16 || !isUtf8(input)) return Buffer.alloc(0);
  // This clears a last character of several bytes, which it held back from the input before.
  DECODER.wholeCharacters(LINE_END);
  maker.fastPath.feed(input);
  maker.fastPath.nextText(DECODER);
  maker.fastPath.rest(DECODER);
  return Buffer.from(maker.takeFrames());
}

function sameFrames(definition: Definition, frames: Buffer, objects: JsonObject[]): string {
  const expected = definition.encodeAll(
    objects.map((object) => recordFromJson(definition, object)),
  );
  hold(frames.equals(expected), "both readers give the same frames", frames, expected);
  return ACCEPTED;
}

function afterLines(text: string, lines: number): number {
  let at = 0;
  while (lines-- > 0) at = text.indexOf("\n", at) + 1;
  return at;
}

function jsonProbe(definition: Definition): Seed["probe"] {
  const maker = new FrameMaker(definition, new Changes(definition, false));
  const standby = new JsonReader(Boolean);
  let [lines, characters] = [0, 0];
  standby.skip = (...skipped) => ([lines, characters] = skipped);
  maker.followJson(standby);
  return (input) => {
    const frames = framesTaken(maker, input);
    if (frames.length === 0) return PASSED_OVER;
    const text = Buffer.from(input).toString();
    const objects: JsonObject[] = [];
    const reader = new JsonReader((object) => objects.push(object));
    reader.push(text.slice(0, afterLines(text, lines) + characters));
    reader.end();
    return sameFrames(definition, frames, objects);
  };
}

async function tableProbe(definition: Definition, row: string): Promise<Seed["probe"]> {
  const names = definition.fields.map(({ name }) => name).filter((name) => name !== "@fields");
  const options = { format: "csv", delimiter: ",", header: true } as const;
  const { text } = await openText(fromText(`${names.join()}\n${row}\n`), options);
  let reading!: TableReading;
  await readTable(
    definition,
    text,
    options,
    new Changes(definition, false),
    (found) => (reading = found),
  ).next();
  const convert = rowConverter(reading);
  const standby = reading.table.reader()!;
  const maker = new FrameMaker(definition, new Changes(definition, false));
  maker.followTable(reading);
  return (input) => {
    standby.line = 0;
    const frames = framesTaken(maker, input);
    if (frames.length === 0) return PASSED_OVER;
    const text = Buffer.from(input).toString();
    const reader = new RowReader(standby.dialect, 0);
    const rows = reader.push(text.slice(0, afterLines(text, standby.line)));
    same("both readers stop on one line", [reader.line, reader.pending], [standby.line, ""]);
    for (const { fault, isBlank, text, cells } of rows) {
      const fits = cells.length >= names.length && cells.slice(names.length).join("") === "";
      hold(fits && !fault && !isBlank && text !== names.join(), "the row is a record", text);
    }
    return sameFrames(definition, frames, rows.map(convert));
  };
}

/** The input is one frame. Others follow it, so that there are enough for generated code. */
function printProbe(
  definition: Definition,
  sample: object,
  format: "jsonl" | "csv" | "tsv",
): Seed["probe"] {
  const others = [...Array<object>(32).fill({}), sample, sample];
  const filler = definition.encodeAll(others);
  const printer = printerOf(definition, { format });
  const rest = printer.records(others);
  let frames: FramePrinter | undefined;
  return (input) => {
    const bytes = Buffer.concat([input, filler]);
    const members = new Members(definition, bytes, {
      commonStart: 0,
      start: 0,
      count: 1 + others.length,
    });
    const pieces = [...(frames ??= new FramePrinter(printer, members)).rows(members)];
    if (pieces.length === 0) return PASSED_OVER;
    const record = attempt(() => definition.decode(input));
    // Changed bytes may be several frames, or borrow the filler's.
    const records = record instanceof PilError ? definition.decodeAll(bytes) : [record];
    const expected = printer.records(records) + (record instanceof PilError ? "" : rest);
    same("both writers give the same text", Buffer.concat(pieces).toString(), expected);
    return ACCEPTED;
  };
}

async function seedsOf(
  [types, json, row]: (typeof SAMPLES)[number],
  number: number,
): Promise<Seed[]> {
  const fields = types.map((type, index) => ({ name: "abcdef"[index]!, type: "", ...type }));
  const document = { pil: 1, definition: "sample", version: 0, adaptive_integers: "16", fields };
  // Generated code reads no nested table, so that sample has no row.
  const nested = row === "";
  const definition = (define({ ...document, nested } as never) as Definition).with({ exact: true });
  const frame = definition.encode(recordFromJson(definition, parseJson(json)));
  return [
    { name: `JSON ${number}`, bytes: fromText(`${json}\n`), probe: jsonProbe(definition) },
    ...(nested
      ? []
      : [
          {
            name: `row ${number}`,
            bytes: fromText(`${row}\r\n`),
            probe: await tableProbe(definition, row),
          },
        ]),
    {
      name: `frame ${number}`,
      bytes: frame,
      probe: printProbe(definition, definition.decode(frame), number % 2 ? "csv" : "jsonl"),
    },
    {
      name: `frame ${number} again`,
      bytes: frame,
      probe: printProbe(definition, definition.decode(frame), number % 2 ? "jsonl" : "tsv"),
    },
  ];
}

const PIECES = [
  ..."0159.-+e,:\"'\\ \t\r\n{}[]TZ=\0\ufeff\u3000".split(""),
  ...["null", "false", '""', "\\u", "00", "99999", '"a":', '"$cbor":', "a,b,c\n"],
];

/** The generated code that turns text into frames and back, beside the general readers and writers. */
export const target: Target = {
  seeds: (await Promise.all(SAMPLES.map(seedsOf))).flat(),
  tokens: PIECES.map(fromText),
};
