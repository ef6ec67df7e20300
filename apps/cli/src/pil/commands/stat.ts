import { splitPacs } from "@pilpack/compression";
import { listPacs } from "@pilpack/compression/node";
import { counted, describeFault, openFile, quoted } from "@pilpack/convert";
import { type Definition, PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { carriedDefinition, digestOf, readHeader } from "@pilpack/pac";
import { bytesByField } from "@pilpack/pac/explain";
import { columns } from "../../terminal/columns.js";
import { DataError } from "../../terminal/exit.js";
import { note, print } from "../../terminal/print.js";
import { blaming } from "../faults.js";
import { beforePacs, openFiles } from "../input/arguments.js";
import { refuseKeyboard, type Source } from "../input/source.js";

interface DefinitionUse {
  digest: string;
  /** Null where the Definition is neither carried nor given. */
  name: string | null;
  /** Its digits, where a number would round them. */
  version: number | string | null;
  pacs: number;
  records: number;
}

/** How many Definitions are kept for the PACs that follow them. */
const MOST_KEPT = 16;

/** What some files hold. */
class Contents {
  readonly totals = { records: 0, pacs: 0, compressed: 0, bytes: 0 };
  readonly definitions = new Map<string, DefinitionUse>();
  /** Bytes before compression, by field. */
  readonly fields = new Map<string, number>();
  readonly overhead = { headers: 0, masks: 0 };
  readonly #given: Definition | undefined;
  readonly #kept = new Map<string, Definition>();

  constructor(given: Definition | undefined) {
    this.#given = given;
  }

  /** Counts a file from its headers where it can seek, and then looks inside unless told not to. */
  async add(source: Source, looksInside: boolean): Promise<void> {
    if ((await source.start()).length === 0) throw new DataError("it is empty, and no PAC is");
    const path = (await source.ranges()) && source.name;
    for await (const pac of path === undefined ? [] : listPacs(path)) this.#count(pac, pac.count);
    if (path !== undefined && !looksInside) return;
    try {
      for await (const split of splitPacs((await openFile(source)).chunks)) {
        if (path === undefined) this.#count(split, readHeader(split.pac).count);
        if (looksInside) this.#measure(split.pac);
      }
    } catch (error) {
      if (path === undefined || !(error instanceof PilError)) throw error;
      note(
        `${source.label}: only the headers are counted past a fault, which \`pil check\` places: ${describeFault(error)}`,
      );
    }
  }

  #count(pac: { storedLength: number; compressed: boolean }, records: number): void {
    this.totals.records += records;
    this.totals.pacs++;
    this.totals.compressed += Number(pac.compressed);
    this.totals.bytes += pac.storedLength;
  }

  #measure(pac: Uint8Array): void {
    const { digest, count, extensions } = readHeader(pac);
    const given = this.#given && digestOf(this.#given) === digest ? this.#given : undefined;
    const definition = given ?? this.#kept.get(digest) ?? carriedDefinition(pac);
    const use = this.definitions.get(digest) ?? {
      digest,
      name: null,
      version: null,
      pacs: 0,
      records: 0,
    };
    this.definitions.set(digest, use);
    use.pacs++;
    use.records += count;
    if (!definition) return;
    const { name, version } = definition;
    use.name = name;
    use.version = version > Number.MAX_SAFE_INTEGER ? String(version) : Number(version);
    if (this.#kept.set(digest, definition).size > MOST_KEPT)
      this.#kept.delete(this.#kept.keys().next().value!);

    const supportedExtensions = extensions
      .filter(({ required }) => required)
      .map(({ type }) => type);
    const { header, masks, fields } = bytesByField(definition, pac, { supportedExtensions });
    this.overhead.headers += header;
    this.overhead.masks += masks;
    for (const field of fields)
      this.fields.set(field.name, (this.fields.get(field.name) ?? 0) + field.bytes);
  }
}

/** `pil stat`: the records, PACs, Definitions and bytes by field of some files. */
export async function stat(
  paths: string[],
  options: { definition?: string; json?: boolean; count?: boolean },
): Promise<void> {
  const { definition, files } = await openFiles(paths, options, beforePacs);
  refuseKeyboard(files, "read");
  const contents = new Contents(definition);
  for (const source of files)
    await blaming(source.label, () => contents.add(source, !options.count));
  const lines = options.json
    ? [asJson(contents, options.count)]
    : describe(contents).map(escapeLine);
  print(lines.map((line) => `${line}\n`).join(""));
}

function asJson({ totals, definitions, fields, overhead }: Contents, countsOnly = false): string {
  const details = {
    definitions: [...definitions.values()],
    fields: Array.from(fields, ([name, bytes]) => ({ name, bytes })),
    ...overhead,
  };
  return JSON.stringify({ ...totals, ...(!countsOnly && details) });
}

function describe({ totals, definitions, fields, overhead }: Contents): string[] {
  const { records, pacs, compressed, bytes } = totals;
  const gzipped = compressed > 0 ? ` (${compressed} compressed)` : "";
  const lines = [
    `${counted(records, "record")} in ${counted(pacs, "PAC")}${gzipped}, ${counted(bytes, "byte")}`,
  ];
  for (const use of definitions.values()) {
    const title =
      use.name === null
        ? "A Definition that is not carried"
        : `${quoted(use.name)} version ${use.version!}`;
    lines.push(`${title}: ${counted(use.records, "record")}, digest ${use.digest}`);
  }
  if (fields.size === 0) return lines;
  const parts = [...fields, ["(masks)", overhead.masks], ["(headers)", overhead.headers]] as const;
  const all = parts.reduce((sum, [, size]) => sum + size, 0);
  const rows = parts.map(([name, size]) => [
    `  ${escapeLine(name)}`,
    counted(size, "byte").padStart(20),
    `${((100 * size) / all).toFixed(1)}%`.padStart(6),
  ]);
  return [...lines, "Bytes by field, before compression:", ...columns(rows)];
}
