import { define, definitionFromCbor, type DefinitionDocument } from "@pilpack/core";
import { infer } from "@pilpack/core/infer";
import {
  definitionFromJson,
  jsonWriter,
  parseJsonRecords,
  recordFromJson,
} from "@pilpack/core/json";
import { documentOf, type AnyDefinition } from "../ours.js";
import type { Row } from "../shapes/shape.js";
import { job, shapes, SIZES, type Entrant, type Heat } from "./heat.js";
import { assertSame } from "./same.js";

/** The JSON form, inference, and the three ways to make a Definition. */
export const TEXT_HEATS: Heat[] = [
  {
    sizes: SIZES,
    runsOn: shapes("movies", "payments"),
    ours: {
      jsonWriter: (definition) => (records) => {
        const write = linesWriter(definition);
        return job(write, records, (text) =>
          assertRecords(definition, readLines(definition, text), records),
        );
      },
      recordFromJson: (definition) => (records) =>
        job(
          (text) => readLines(definition, text),
          linesWriter(definition)(records),
          (read) => assertRecords(definition, read, records),
        ),
      infer: (definition) => (records) =>
        job(infer, parseJsonRecords(linesWriter(definition)(records)), (proposal) =>
          assertSame(proposal.records, records.length),
        ),
    },
  },
  {
    sizes: [1],
    runsOn: shapes("movies"),
    // One call is a Definition and its first record, in a process that has made others.
    rotation: 10,
    ours: {
      define: firstUse(documentBehind, define),
      definitionFromCbor: firstUse(({ bytes }) => bytes, definitionFromCbor),
      definitionFromJson: firstUse(
        (definition) => JSON.stringify(documentBehind(definition)),
        definitionFromJson,
      ),
    },
  },
];

function linesWriter(definition: AnyDefinition): (records: Row[]) => string {
  const write = jsonWriter(definition);
  return (records) => records.map((record) => write(record)).join("\n");
}

function readLines(definition: AnyDefinition, text: string): Row[] {
  return parseJsonRecords(text).map((object) => recordFromJson(definition, object));
}

function documentBehind({ fields }: AnyDefinition): DefinitionDocument {
  return documentOf({ fields: fields.map(({ name, type }) => ({ name, type })), records: [] });
}

function firstUse<Input>(
  inputOf: (definition: AnyDefinition) => Input,
  make: (input: Input) => { decode: (frame: Uint8Array) => unknown },
): (definition: AnyDefinition) => Entrant {
  return (definition) =>
    ([record]) => {
      const frame = definition.encode(record!);
      const decodeFirst = (input: Input): unknown => make(input).decode(frame);
      return job(decodeFirst, inputOf(definition), (read) => assertSame(read, record));
    };
}

/** Compares by way of frames, as JSON gives a number where decoding gives a bigint. */
function assertRecords(definition: AnyDefinition, read: Row[], records: Row[]): void {
  assertSame(definition.decodeAll(definition.encodeAll(read)), records);
}
