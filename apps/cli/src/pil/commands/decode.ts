import { parseFileName, type TextFormat, writeRecords } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { jsonColumns } from "@pilpack/core/json";
import { UsageError } from "../../terminal/exit.js";
import { blaming, printNote } from "../faults.js";
import { type BinaryFormat, decodeRecords } from "../input/binary.js";
import { openInputs } from "../input/definition.js";
import { convert } from "./convert.js";

interface DecodeOptions {
  output?: string;
  to?: TextFormat;
  /** Each `--fields` as it was given. */
  fields?: string[];
  verbatim?: boolean;
  extensions?: number[];
}

/** `pil decode`: consecutive frames to records. */
export const decode = decoding("frames");

/** `pil unpack`: PACs, plain or compressed, to records. */
export const unpack = decoding("pac");

function decoding(format: BinaryFormat) {
  return async (
    definitionPath: string,
    inputPath: string | undefined,
    { output, to, fields, verbatim, extensions }: DecodeOptions,
  ): Promise<void> => {
    const inputs = await openInputs(definitionPath, inputPath);
    if (inputs.input.isKeyboard) throw new UsageError("name the file to read, or pipe it in");
    const definition = inputs.definition.with({ exact: true });
    const records = decodeRecords(definition, inputs.input, format, extensions);
    const text = await blaming(definitionPath, () =>
      writeRecords(definition, records, {
        format: to ?? textFormatOf(output),
        fields: fields && chosenKeys(inputs.definition, fields),
        verbatim,
        onNote: printNote,
      }),
    );
    await convert(inputs, output, "text", text);
  };
}

function textFormatOf(output = ""): TextFormat | undefined {
  const { format } = parseFileName(output);
  return format === "pac" || format === "frames" || format === "foreign" ? undefined : format;
}

/** Names are separated by commas, unless the whole argument is a field's name. */
function chosenKeys(definition: Definition, lists: string[]): string[] {
  const known = new Set(jsonColumns(definition).map(({ key }) => key));
  return lists
    .flatMap((list) => (known.has(list) ? [list] : list.split(",")))
    .map((name) => (known.has(name) ? name : name.trim()));
}
