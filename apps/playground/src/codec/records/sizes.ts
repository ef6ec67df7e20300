import { gzipChunks, writeRecords } from "@pilpack/convert";
import { decodeStream } from "@pilpack/core";
import { cborItemFromJson, parseJsonRecords } from "@pilpack/core/json";
import type { RecordsSource, Size } from "../contract.js";
import { encodeRecords } from "./encode-records.js";
import type { Encoding } from "./encoding.js";
import { chunksOf } from "../files.js";

/** The size of some records in each format. Frames are no use without their Definition, so it is counted. */
export async function sizesOf(
  source: RecordsSource,
  encoding: Encoding,
  signal: AbortSignal,
): Promise<Size[]> {
  const frames = new Blob([encoding.definition.bytes, encoding.bytes("frames")]);
  const sizes = [await sizeOf("Frames", chunksOf(frames), signal)];
  const [plain, gzipped] = [encoding.bytes("pac").length, encoding.bytes("compressed").length];
  sizes.push({ format: "PAC", plain, gzipped });
  // Only an inferred Definition gives every record back as it was given. Another may respell or pad it.
  const faithful = source.definition
    ? (await encodeRecords({ ...source, definition: undefined }, () => signal.throwIfAborted()))
        .encoding
    : encoding;
  if (!faithful) return sizes;

  const [exact, faithfulFrames] = [
    faithful.definition.with({ exact: true }),
    faithful.bytes("frames"),
  ];
  async function* spelt(spell: (lines: string) => Uint8Array): AsyncGenerator<Uint8Array> {
    for await (const lines of writeRecords(exact, decodeStream(exact, [faithfulFrames])))
      yield spell(lines);
  }
  const encoder = new TextEncoder();
  const asJson = (lines: string): Uint8Array => encoder.encode(lines);
  return [
    ...sizes,
    await sizeOf("JSON", spelt(asJson), signal),
    await sizeOf("CBOR", spelt(asCbor), signal),
  ];
}

/** Lets the worker answer the page between two pieces. A timer would be slowed to 4 ms. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Items one after another are an array without its head. */
function asCbor(lines: string): Uint8Array {
  const records = parseJsonRecords(lines);
  return cborItemFromJson(records).bytes.subarray(cborItemFromJson(records.length).bytes.length);
}

async function sizeOf(
  format: Size["format"],
  chunks: AsyncIterable<Uint8Array>,
  signal: AbortSignal,
): Promise<Size> {
  const size = { format, plain: 0, gzipped: 0 };
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      await nextTask();
      signal.throwIfAborted();
      size.plain += chunk.length;
      yield chunk;
    }
  }
  for await (const { length } of gzipChunks(counted())) size.gzipped += length;
  return size;
}
