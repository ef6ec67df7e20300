import { fstatSync } from "node:fs";
import { extname } from "node:path";
import { type Definition, PilError } from "@pilpack/core";
import { recordFromJson } from "@pilpack/core/json";
import { digestOf } from "@pilpack/pac";
import { DataError } from "../../terminal/exit.js";
import { note, print } from "../../terminal/print.js";
import { checkProfile } from "../cddl/check.js";
import { blaming, faultOnLine } from "../faults.js";
import { type BinaryFormat, decodeRecords, isPac, peekBytes } from "../input/binary.js";
import { openInputs, readDefinition } from "../input/definition.js";
import { FORMATS, openText, type ReadOptions, readObjects } from "../input/objects.js";
import { Source } from "../input/source.js";
import { isText, textOf } from "../input/text.js";
import { MAX_PROFILE_BYTES } from "../limits.js";
import { withProgress } from "../output/progress.js";
import { counted, quoted } from "../wording.js";

interface CheckOptions extends ReadOptions {
  cddl?: string;
  extensions?: number[];
}

/** Bad records past this many are only counted. */
const MAX_LISTED = 20;

/** `pil check`: validates a Definition, and then a profile and data if there are any. */
export async function check(
  definitionPath: string,
  inputPath: string | undefined,
  options: CheckOptions,
): Promise<void> {
  const { definition, input } =
    inputPath === undefined
      ? { definition: await readDefinition(new Source(definitionPath)), input: undefined }
      : await openInputs(definitionPath, inputPath);
  const { name, version, fields, bytes } = definition;
  const size = `${counted(fields.length, "field")}, ${counted(bytes.length, "byte")}`;
  print(
    `${definitionPath}: a valid Definition, ${quoted(name)} version ${String(version)}, ${size}\n`,
  );
  print(`digest ${digestOf(definition)}\n`);

  if (options.cddl !== undefined) {
    const mismatch = await findMismatch(definition, new Source(options.cddl));
    if (mismatch)
      throw new DataError(`${definitionPath} does not match ${options.cddl}: ${mismatch}`);
    print(`${definitionPath}: matches ${options.cddl}\n`);
  }
  if (input) {
    const count = await blaming(input.name, () =>
      withProgress(input, () => checkData(definition, input, options)),
    );
    print(`${input.name}: ${counted(count, "valid record")}\n`);
  } else if (definitionPath !== "-" && hasDataOnStdin()) {
    note("Nothing on stdin was checked; give - as INPUT for that.");
  }
}

function hasDataOnStdin(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

function findMismatch(definition: Definition, profile: Source): Promise<string | undefined> {
  return blaming(profile.name, async () => {
    const source = await textOf(await profile.readAll(MAX_PROFILE_BYTES, "a profile"));
    return checkProfile(source, definition.bytes);
  });
}

/** Returns how many records there are, if all are valid. */
async function checkData(
  definition: Definition,
  input: Source,
  options: CheckOptions,
): Promise<number> {
  const { start, all } = await peekBytes(input);
  const format = binaryFormatOf(input, start, options);
  let count = 0;
  if (format) {
    for await (const batch of decodeRecords(definition, all, format, options.extensions)) {
      count += batch.length;
    }
    return count;
  }

  const listed: DataError[] = [];
  let bad = 0;
  const onBadRecord = (error: unknown): void => {
    if (!(error instanceof DataError)) throw error;
    if (++bad <= MAX_LISTED) listed.push(error);
  };
  let stopped = "";
  try {
    for await (const { items, lines } of readObjects(
      definition,
      await openText(input, options, all),
      onBadRecord,
    )) {
      items.forEach((object, index) => {
        try {
          definition.encode(recordFromJson(definition, object));
          count++;
        } catch (error) {
          onBadRecord(faultOnLine(error, lines[index]));
        }
      });
    }
  } catch (error) {
    if (bad === 0 || !(error instanceof DataError || error instanceof PilError)) throw error;
    stopped = `\nReading stopped there: ${error.message}`;
  }
  if (bad === 0) return count;
  const lines = listed
    .map(({ message }) => `\n  ${message}`)
    .sort(byLine)
    .join("");
  const more = bad > MAX_LISTED ? `\n  and ${bad - MAX_LISTED} more` : "";
  throw new DataError(`${counted(bad, "bad record")} of ${count + bad}:${lines}${more}${stopped}`);
}

/** A table's cells are read a batch ahead of their encoding, so faults arrive out of order. */
function byLine(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

function binaryFormatOf(
  input: Source,
  start: Uint8Array,
  { from, encoding }: ReadOptions,
): BinaryFormat | undefined {
  if (from) return from === "frames" || from === "pac" ? from : undefined;
  if (isPac(start)) return "pac";
  const extension = extname(input.name).toLowerCase();
  if (extension === ".pac") return "pac";
  return encoding !== undefined || FORMATS[extension] || isText(start) ? undefined : "frames";
}
