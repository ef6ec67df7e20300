import type { SoundPac } from "@pilpack/compression";
import { parseFileName, type TextFormat, type WriteOptions, writeRecords } from "@pilpack/convert";
import type { AnyRecord, Definition } from "@pilpack/core";
import { jsonColumns } from "@pilpack/core/json";
import { digestOf } from "@pilpack/pac";
import { DataError } from "../../terminal/exit.js";
import { printNote } from "../faults.js";
import { splitNames } from "../input/names.js";
import type { PacReader } from "../input/pacs.js";

/** The flags that say how to write records as text. */
export interface WriteFlags {
  output?: string;
  to?: TextFormat;
  /** Each `--fields` as it was given. */
  fields?: string[];
  verbatim?: boolean;
}

/** The library's options for writing a Definition's records. */
export function writeOptions(definition: Definition, flags: WriteFlags): WriteOptions {
  const { fields, verbatim } = flags;
  return {
    format: formatOf(flags),
    fields: fields && chosenKeys(definition, fields),
    verbatim,
    onNote: printNote,
  };
}

function formatOf({ to, output = "" }: WriteFlags): TextFormat {
  const { format } = parseFileName(output);
  const isText =
    format !== undefined && format !== "pac" && format !== "frames" && format !== "foreign";
  return to ?? (isText ? format : "jsonl");
}

function chosenKeys(definition: Definition, lists: string[]): string[] {
  return splitNames(lists, new Set(jsonColumns(definition).map(({ key }) => key)));
}

/** The records of PACs as text: under the `given` Definition, or else each under its own. */
export async function* textOfPacs(
  reader: PacReader,
  given: Definition | undefined,
  flags: WriteFlags & { limit?: number },
): AsyncGenerator<string | Uint8Array, void> {
  const pacs = reader.pacs();
  const next = async (): Promise<SoundPac | undefined> => (await pacs.next()).value ?? undefined;
  try {
    let pac = await next();
    let [skip, left] = [reader.surplus, flags.limit ?? Infinity];

    /** The wanted records of the PACs from here on that have one Definition. */
    async function* recordsUnder(definition: Definition): AsyncGenerator<AnyRecord[], void> {
      const digest = digestOf(definition);
      for (
        ;
        pac && digestOf(pac.definition) === digest;
        pac = left > 0 ? await next() : undefined
      ) {
        for (const batch of pac.records()) {
          const wanted = skip > 0 || left < batch.length ? batch.slice(skip, skip + left) : batch;
          skip = Math.max(0, skip - batch.length);
          yield wanted;
          if ((left -= wanted.length) === 0) break;
        }
      }
    }

    async function* lines(): AsyncGenerator<string, void> {
      const wanted = pac && (await keysOfAnyVersion(pac.definition, reader, flags));
      while (pac) {
        const { definition } = pac;
        const records = recordsUnder(definition);
        const fields = wanted?.filter((key) => hasKey(definition, key));
        const { verbatim } = flags;
        if (fields?.length !== 0)
          yield* writeRecords(definition, records, { fields, verbatim, onNote: printNote });
        else for await (const { length } of records) yield "{}\n".repeat(length);
      }
    }

    const format = formatOf(flags);
    const definition = given ?? pac?.definition;
    if (!given && format === "json") yield* asArray(lines());
    else if (!given && format === "jsonl") yield* lines();
    else if (definition)
      yield* writeRecords(definition, recordsUnder(definition), writeOptions(definition, flags));
    if (pac) {
      throw new DataError(
        `PAC ${pac.index} has another Definition, and a table has one set of columns; name the Definition to read all as, or pass --definition with a file that ends in it`,
      );
    }
  } finally {
    await pacs.return();
  }
}

/** The keys of `--fields`, which the first Definition must have, unless a file ends in one that does. */
async function keysOfAnyVersion(
  first: Definition,
  reader: PacReader,
  flags: WriteFlags,
): Promise<string[] | undefined> {
  const keys = flags.fields && chosenKeys(first, flags.fields);
  let unknown = keys?.filter((key) => !hasKey(first, key)) ?? [];
  if (unknown.length === 0) return keys;
  for (const later of await reader.lastDefinitions())
    unknown = unknown.filter((key) => !hasKey(later, key));
  // This refuses them by name.
  if (unknown.length > 0) writeRecords(first, [], { fields: unknown });
  return keys;
}

function hasKey(definition: Definition, wanted: string): boolean {
  return jsonColumns(definition).some(
    ({ key, field }) => [wanted, "@fields"].includes(field) || key === wanted,
  );
}

/** Pieces of JSON Lines, each of whole lines, as one JSON array. */
async function* asArray(pieces: AsyncIterable<string>): AsyncGenerator<string, void> {
  let opening = "[";
  for await (const piece of pieces) {
    if (piece === "") continue;
    yield `${opening}\n${piece.slice(0, -1).replaceAll("\n", ",\n")}`;
    opening = ",";
  }
  yield `${opening === "[" ? "[" : ""}\n]\n`;
}
