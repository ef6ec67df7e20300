import { compressStream } from "@pilpack/compression";
import { packStream } from "@pilpack/pac";
import { openInputs } from "../input/definition.js";
import type { ReadFlags } from "../input/records.js";
import { convert, encodeRecords } from "./convert.js";

interface PackOptions extends ReadFlags {
  output?: string;
  gzip?: boolean;
  level?: number;
  source?: string;
  maxRecords?: number;
}

/** `pil pack`: records to PACs, end to end. */
export async function pack(
  definitionPath: string,
  inputPath: string | undefined,
  options: PackOptions,
): Promise<void> {
  const inputs = await openInputs(definitionPath, inputPath);
  const { output, gzip, level, source, maxRecords } = options;
  const pacs = encodeRecords(inputs, options, (records) =>
    packStream(inputs.definition, records, { source, maxRecords }),
  );
  await convert(inputs, output, "binary", gzip ? compressStream(pacs, { level }) : pacs);
}
