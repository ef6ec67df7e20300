import { type Command, InvalidArgumentError, Option } from "commander";
import { repeated, wholeNumber } from "../terminal/options.js";
import { createProgram, withExamples } from "../terminal/program.js";
import { check } from "./commands/check.js";
import { compact } from "./commands/compact.js";
import { compat } from "./commands/compat.js";
import { compile } from "./commands/compile.js";
import { decode } from "./commands/decode.js";
import { encode } from "./commands/encode.js";
import { explain } from "./commands/explain.js";
import { infer } from "./commands/infer.js";
import { pack } from "./commands/pack.js";
import { stat } from "./commands/stat.js";
import { types } from "./commands/types.js";
import { unpack } from "./commands/unpack.js";
import { asOwn } from "./faults.js";

/** The largest count of records, and the largest type of an extension, that a PAC can hold. */
const MOST_U32 = 2 ** 32 - 1;

const DEF = ["<DEF>", "a Definition, as JSON or CBOR, or a PAC that carries one"] as const;
const NAMED_DEF = [
  "-d, --definition <DEF>",
  "the Definition, so that every argument is data",
] as const;
const RECORDS = [
  "[INPUT...]",
  "a JSON array, JSON Lines, CSV or TSV, gzipped or not (default: stdin)",
] as const;
const OUTPUT = [
  "-o, --output <FILE>",
  "write FILE, whole or not at all; .gz compresses it (default: stdout)",
] as const;
const PACS = [
  "[FILE...]",
  "a Definition to read all as, if any; then PACs end to end (default: stdin)",
] as const;
const FLAT = ["--flat", "infer one CBOR field for each object and list"] as const;
const SKIP_DAMAGED = [
  "--skip-damaged",
  "report each damaged part of a file of PACs, and read on",
] as const;
const TEXT_FORMATS = ["jsonl", "json", "csv", "tsv"];

/** The `pil` command. */
export function createPil(): Command {
  const pil = withExamples(
    createProgram("pil", "Turn JSON and CSV into compact PIL records, and back."),
    "pil pack movies.json --gzip -o movies.pac",
    "pil unpack movies.pac",
    "pil stat movies.pac",
    "pil explain movies.pac",
  );
  const command = (name: string, summary: string, ...examples: string[]): Command =>
    withExamples(pil.command(name).description(summary), ...examples);

  readingRecords(
    command(
      "infer",
      "propose a Definition that holds the records without loss",
      "pil infer movies.json -o movies.def.json",
      "pil infer quakes.geojson --path features",
      "pil infer prices.csv --decimal comma --name shop/prices",
    )
      .argument(...RECORDS)
      .option(...OUTPUT)
      .option("--name <NAME>", "the Definition's identity (default: the input's name)", nonEmpty)
      .addOption(
        new Option(
          "--extend <OLD>",
          "the smallest successor of OLD that holds the records too",
        ).conflicts("name"),
      )
      .option("--float32", "choose F32 where it holds every number seen")
      .option(...FLAT),
  ).action(wording(infer));

  readingRecords(
    command(
      "pack",
      "write records as PACs",
      "pil pack movies.json --gzip -o movies.pac",
      "service | pil pack --append --gzip --rejects other.txt -o log.pac",
      "pil pack --merge mon.pac tue.pac -o week.pac",
      "pil pack v2.def.json old.pac -o new.pac",
    )
      .usage("[options] [DEF] [INPUT...]")
      .argument(
        "[FILE...]",
        "a Definition, or else one is inferred; then JSON, CSV, TSV, Arrow, Parquet or PACs (default: stdin)",
      )
      .option(...NAMED_DEF)
      .option(...OUTPUT)
      .addOption(
        new Option("--merge", "every argument is data, even a first file of PACs").conflicts(
          "definition",
        ),
      )
      .option(
        "--name <NAME>",
        "an inferred Definition's identity (default: the input's name)",
        nonEmpty,
      )
      .option(...FLAT)
      .option("-f, --fields <A,B>", "only these columns of Arrow or Parquet", repeated)
      .option("-z, --gzip", "compress each PAC")
      .addOption(levelOption())
      .option("--source <NAME>", "a source name to store in each PAC")
      .option("--max-records <N>", "start a new PAC after N records", wholeNumber(1, MOST_U32))
      .option(
        "--max-delay <MS>",
        "or when a record has waited this long (default: at most 1000 from a pipe)",
        wholeNumber(0),
      )
      .option("--append", "add to the file that -o names, safely")
      .option(
        "--rejects <FILE>",
        "add each line that is no JSON record to FILE, and go on",
        nonEmpty,
      )
      .option("--bare", "write no checksum, and do not carry the Definition")
      .addOption(dropOption())
      .option(...SKIP_DAMAGED)
      .addOption(extensionsOption())
      .addOption(workersOption()),
  ).action(wording(pack));

  command("compact", "rewrite a log in place, as one version in full PACs", "pil compact log.pac")
    .argument("<FILE>", "a file of PACs, to which a pipe may be appending")
    .option("-z, --gzip", "compress each PAC (the default)")
    .option("--no-gzip", "do not")
    .addOption(levelOption())
    .option("--infer", "infer the Definition anew, even one that was named or came from a file")
    .option(...FLAT)
    .action(wording(compact));

  writingRecords(
    command(
      "unpack",
      "read PACs, plain or compressed",
      "pil unpack movies.pac -o movies.csv",
      "pil unpack movies.pac -o movies.parquet",
      "pil unpack movies.pac --fields Title,Director --last 10",
      "pil unpack log.pac --where 'level>=50' --where 'time>now-1h' --follow",
      "pil unpack v2.def.json 2025.pac 2026.pac",
    )
      .usage("[options] [DEF] [INPUT...]")
      .argument(...PACS)
      .option(...NAMED_DEF),
    [...TEXT_FORMATS, "arrow", "parquet"],
  )
    .addOption(
      new Option("--codec <NAME>", "the compression of Parquet (default: snappy)").choices([
        "snappy",
        "zstd",
        "gzip",
        "none",
      ]),
    )
    .option(
      "-w, --where <TEST>",
      "only records that meet it, such as 'level>=50'; repeat for and",
      repeated,
    )
    .option("--count", "print only the number of records")
    .option("-F, --follow", "go on with what is appended to the file")
    .option("--limit <N>", "only the first N records", wholeNumber(0))
    .addOption(
      new Option("--last <N>", "only the last N records")
        .argParser(wholeNumber(0))
        .conflicts("limit"),
    )
    .addOption(dropOption())
    .option(...SKIP_DAMAGED)
    .addOption(extensionsOption())
    .addOption(workersOption())
    .action(wording(unpack));

  command(
    "stat",
    "count the records, PACs, Definitions and bytes by field",
    "pil stat movies.pac",
    "pil stat --count --json *.pac",
  )
    .usage("[options] [DEF] [INPUT...]")
    .argument(...PACS)
    .option(...NAMED_DEF)
    .option("--count", "give only the totals, which need only the headers")
    .option("--json", "print one JSON object")
    .action(wording(stat));

  command(
    "compat",
    "list the changes between two Definitions, and their effects",
    "pil compat v1.def.json v2.def.json",
    "pil compat archive.pac v2.def.json",
  )
    .argument("<OLD>", DEF[1])
    .argument("<NEW>", "the same; the exit code is 1 if it cannot read the data of OLD")
    .action(wording(compat));

  readingRecords(
    command("encode", "write records as bare frames", "pil encode def.json rows.csv -o rows.pil")
      .argument(...DEF)
      .argument(...RECORDS)
      .option(...OUTPUT),
  ).action(wording(encode));

  writingRecords(
    command("decode", "read bare frames", "pil decode def.json rows.pil --to json")
      .argument(...DEF)
      .argument("[INPUT...]", "consecutive frames (default: stdin)"),
  ).action(wording(decode));

  command(
    "explain",
    "show what each byte means, or why the bytes do not decode",
    "pil explain def.json rows.pil",
    'pil explain def.json "B0 01 02 00 4F 4B"',
    "pil explain movies.pac        # it carries its Definition",
  )
    .argument("[DEF]", "a Definition; a PAC can do without")
    .argument("[INPUT...]", "frames or PACs: a file, or pasted hex or base64 (default: stdin)")
    .option(...OUTPUT)
    .addOption(
      formatOption("--from", "how the bytes are spelt", [
        "binary",
        "hex",
        "digits",
        "dump",
        "decimal",
        "base64",
      ]),
    )
    .option("-n, --max-records <N>", "records to show; a bad one is shown too", wholeNumber(0), 3)
    .option("--all", "show every record and every byte")
    .addOption(extensionsOption())
    .action(wording(explain));

  readingRecords(
    command(
      "check",
      "validate a Definition, and data against it; print its digest",
      "pil check movies.pac",
      "pil check def.json",
      "pil check def.json rows.csv",
      "pil check def.json --cddl profile.cddl",
    )
      .usage("[options] [DEF] [INPUT...]")
      .argument(
        "[FILE...]",
        "a Definition, which PACs can do without; then records, frames or PACs; - is stdin",
      )
      .option(...NAMED_DEF)
      .addOption(dropOption())
      .option(...SKIP_DAMAGED)
      .option("--cddl <PROFILE>", "also check the Definition against a CDDL profile")
      .addOption(extensionsOption()),
    [...TEXT_FORMATS, "frames", "pac"],
  ).action(wording(check));

  command("compile", "write a Definition's exact CBOR", "pil compile def.json -o def.cbor")
    .argument(...DEF)
    .option(...OUTPUT)
    .action(wording(compile));

  command(
    "types",
    "write a typed TypeScript module",
    "pil types def.cbor -o src/payments.ts",
    "pil types def.cbor --required id,status --closed status --timestamps date",
  )
    .argument(...DEF)
    .option(...OUTPUT)
    .option("--required <A,B>", "fields that are never ABSENT or NULL", repeated)
    .option("--closed <A,B>", "fields that hold only their dictionary's entries", repeated)
    .addOption(new Option("--int64 <AS>", "64-bit integers").choices(["bigint", "number"]))
    .addOption(new Option("--timestamps <AS>", "timestamps").choices(["bigint", "number", "date"]))
    .option("--exact", "read values so that they encode to the same bytes")
    .action(wording(types));

  return pil;
}

/** An action whose refusals are worded as the command's, with its flags. */
function wording<Arguments extends unknown[]>(
  action: (...given: Arguments) => Promise<void>,
): (...given: Arguments) => Promise<void> {
  return (...given) =>
    action(...given).catch((error: unknown) => {
      throw asOwn(error);
    });
}

function readingRecords(command: Command, formats = TEXT_FORMATS): Command {
  return command
    .optionsGroup("Reading (found from the file unless given):")
    .addOption(formatOption("--from", "the input's format", formats))
    .option("--encoding <NAME>", "such as windows-1252 (default: UTF-8, or as a BOM says)")
    .option("--path <KEY>", "where a JSON document holds the records, as in data.items", nonEmpty)
    .option("--delimiter <CHAR>", 'what separates the cells of a table, or "tab"', delimiter)
    .option("--header-line <N>", "the line of a table's header", wholeNumber(1))
    .option("--no-header", "a table's first row is a record")
    .option("--quotes", 'a " quotes a cell of a table')
    .option("--no-quotes", 'a " is text')
    .option("--keep-blank-rows", "read a table's blank rows as records of NULLs")
    .option("--verbatim", "keep an apostrophe before a cell that looks like a formula")
    .addOption(
      new Option("--decimal <MARK>", "a table's decimal mark; allows thousands separators").choices(
        ["point", "comma"],
      ),
    );
}

function writingRecords(command: Command, formats = TEXT_FORMATS): Command {
  return command
    .option(...OUTPUT)
    .addOption(formatOption("--to", "by default that of -o's extension, or jsonl", formats))
    .option("-f, --fields <A,B>", "only these fields, in this order", repeated)
    .option("--verbatim", "put no apostrophe before a cell that a spreadsheet would run");
}

function formatOption(flag: string, description: string, formats: string[]): Option {
  return new Option(`${flag} <FORMAT>`, description).choices(formats);
}

function levelOption(): Option {
  return new Option("--level <1-9>", "how hard to compress; implies --gzip")
    .argParser(wholeNumber(1, 9))
    .implies({ gzip: true });
}

function dropOption(): Option {
  return new Option(
    "--drop <A,B>",
    "fields of other versions that may be lost, or * for any",
  ).argParser(dropped);
}

function workersOption(): Option {
  return new Option(
    "--workers <N>",
    "threads for a large file (default: one for each core)",
  ).argParser(wholeNumber(1, 256));
}

function extensionsOption(): Option {
  return new Option("--extensions <7,8>", "required PAC extensions to accept").argParser(
    extensionTypes,
  );
}

function delimiter(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (/^[^"\r\n]$/.test(text)) return text;
  throw new InvalidArgumentError("Give one character other than a quote.");
}

function nonEmpty(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("It cannot be empty.");
}

/** A name may hold a comma, so the whole list counts as a name too. */
function dropped(list: string, earlier: true | string[] = []): true | string[] {
  return list === "*" || earlier === true ? true : [...earlier, list, ...list.split(",")];
}

function extensionTypes(list: string, earlier: number[] = []): number[] {
  return [...earlier, ...list.split(",").map(wholeNumber(0, MOST_U32))];
}
