import { type BinaryFormat, decodeRecords } from "../input/binary.js";
import { openInputs } from "../input/definition.js";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { printerFor, printRecords, type WriteOptions } from "../output/records.js";
import { convert } from "./convert.js";

type Options = WriteOptions & { extensions?: number[] };

/** `pil decode`: consecutive frames to records. */
export const decode = decoding("frames");

/** `pil unpack`: PACs, plain or compressed, to records. */
export const unpack = decoding("pac");

function decoding(format: BinaryFormat) {
  return async (
    definitionPath: string,
    inputPath: string | undefined,
    options: Options,
  ): Promise<void> => {
    const inputs = await openInputs(definitionPath, inputPath);
    if (inputs.input.isKeyboard) throw new UsageError("name the file to read, or pipe it in");
    const printer = await blaming(definitionPath, () => printerFor(inputs.definition, options));
    const records = decodeRecords(printer.definition, inputs.input, format, options.extensions);
    await convert(inputs, options.output, "text", printRecords(printer, records));
  };
}
