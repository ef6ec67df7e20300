import type { SoundPac } from "@pilpack/compression";
import {
  parseFileName,
  pacsToText,
  type TextFormat,
  type UndecodedPac,
  type WriteOptions,
} from "@pilpack/convert";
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

/** The format that the flags ask for. */
export function formatOf({ to, output = "" }: WriteFlags): TextFormat {
  const { format } = parseFileName(output);
  const isText = format === "json" || format === "csv" || format === "tsv";
  return to ?? (isText ? format : "jsonl");
}

/** The keys that each `--fields` names. */
export function chosenKeys(definition: Definition, lists: string[]): string[] {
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

    function* wantedOf(whole: SoundPac): Generator<AnyRecord[], void> {
      for (const batch of whole.records()) {
        const wanted = batch.slice(skip, skip + left);
        skip = Math.max(0, skip - batch.length);
        yield wanted;
        if ((left -= wanted.length) === 0) break;
      }
    }

    /** What is wanted of the PACs from here on that have one Definition. */
    async function* pacsUnder(definition: Definition): AsyncGenerator<UndecodedPac, void> {
      const digest = digestOf(definition);
      for (
        ;
        pac && digestOf(pac.definition) === digest;
        pac = left > 0 ? await next() : undefined
      ) {
        const whole = pac;
        const isCut = skip > 0 || left < whole.count;
        yield isCut ? { records: () => wantedOf(whole) } : whole;
        if (!isCut) left -= whole.count;
      }
    }

    const format = formatOf(flags);
    async function* eachUnderItsOwn(): AsyncGenerator<Uint8Array, void> {
      const wanted = pac && (await keysOfAnyVersion(pac.definition, reader, flags));
      while (pac) {
        const { definition } = pac;
        const fields = wanted?.filter((key) => hasKey(definition, key));
        yield* fields?.length === 0
          ? pacsToText(definition, emptied(pacsUnder(definition)), { format })
          : pacsToText(definition, pacsUnder(definition), { format, fields });
      }
    }

    const definition = given ?? pac?.definition;
    if (!given && format === "json") yield* asOneArray(eachUnderItsOwn());
    else if (!given && format === "jsonl") yield* eachUnderItsOwn();
    else if (definition)
      yield* pacsToText(definition, pacsUnder(definition), writeOptions(definition, flags));
    if (pac) {
      throw new DataError(
        `PAC ${pac.index} has another Definition, and a table has one set of columns; name the Definition to read all as, or pass --definition with a file that ends in it`,
      );
    }
  } finally {
    await pacs.return();
  }
}

/** PACs whose records have lost all their fields. */
async function* emptied(pacs: AsyncIterable<UndecodedPac>): AsyncGenerator<UndecodedPac, void> {
  for await (const pac of pacs) {
    yield {
      *records() {
        for (const batch of pac.records()) yield batch.map(() => ({}));
      },
    };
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
  if (unknown.length > 0) pacsToText(first, [], { fields: unknown });
  return keys;
}

function hasKey(definition: Definition, wanted: string): boolean {
  return jsonColumns(definition).some(
    ({ key, field }) => [wanted, "@fields"].includes(field) || key === wanted,
  );
}

/** Several JSON arrays as one. Each bracket comes in a piece that holds no record. */
async function* asOneArray(
  pieces: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | Uint8Array, void> {
  let opening = "[";
  for await (const piece of pieces) {
    if (piece.at(-1) === "}".charCodeAt(0)) yield piece;
    else if (piece.length === "[".length) {
      yield opening;
      opening = ",";
    }
  }
  yield `${opening === "[" ? "[" : ""}\n]\n`;
}
