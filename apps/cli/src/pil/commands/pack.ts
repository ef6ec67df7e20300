import { compressStream } from "@pilpack/compression";
import { packStream } from "@pilpack/pac";
import { openInputs } from "../input/definition.js";
import type { ReadOptions } from "../input/objects.js";
import { encodeRecords } from "../input/records.js";
import { convert } from "./convert.js";

interface PackOptions extends ReadOptions {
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
  const { definition, input } = inputs;
  const { output, gzip, level, source, maxRecords } = options;
  const pacs = encodeRecords(definition, input, options, (records) =>
    packStream(definition, records, { source, maxRecords }),
  );
  await convert(inputs, output, "binary", gzip ? compressStream(pacs, { level }) : pacs);
}
