import {
  ConvertError,
  gzipChunks,
  inferDefinition,
  readRecords,
  writeRecords,
} from "@pilpack/convert";
import { decodeStream, encodeStream } from "@pilpack/core";

async function main(): Promise<object> {
  const table = "city;price\r\nZürich;315.70\r\n";
  const { definition } = await inferDefinition(gzipChunks([table]));
  const frames = encodeStream(definition, readRecords(definition, gzipChunks([table])));
  let csv = "";
  for await (const text of writeRecords(definition, decodeStream(definition, frames), {
    format: "csv",
  })) {
    csv += text;
  }

  // @ts-expect-error -- there is no such format, which shows that this package's types were found
  await inferDefinition(new Blob([]), { format: "xls" }).catch(() => undefined);
  const refusal = await inferDefinition(new Blob(["1,2\n3,4\n"])).catch((error: unknown) => error);
  const choices = refusal instanceof ConvertError ? refusal.choices : [];
  return {
    types: definition.fields.map(({ type }) => type),
    csv,
    settledBy: choices.flatMap(({ options }) => Object.keys(options)),
  };
}

void main().then((result) => console.log(JSON.stringify(result)));
