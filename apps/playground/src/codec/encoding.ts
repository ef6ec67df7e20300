import { compress } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { cborItemFromJson, type JsonObject, recordToJson } from "@pilpack/core/json";
import { packFrames } from "@pilpack/pac";
import type { Container, Size } from "./contract.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** Records that have been encoded, in each form that can be downloaded. */
export class Encoding {
  readonly #definition: Definition;
  readonly #objects: readonly JsonObject[];
  /** The line that each record starts on. */
  readonly #lines: readonly number[];
  readonly #frames: Bytes;

  constructor(
    definition: Definition,
    objects: readonly JsonObject[],
    lines: readonly number[],
    frames: Bytes,
  ) {
    this.#lines = lines;
    this.#definition = definition;
    this.#objects = objects;
    this.#frames = frames;
  }

  /** The record that a line of the text is in or follows, unless several start on that line. */
  recordAt(line: number): number | undefined {
    const record = this.#lines.findLastIndex((start) => start <= line);
    return record < 0 || this.#lines[record - 1] === line ? undefined : record;
  }

  bytes(container: Container): Bytes {
    if (container === "frames") return this.#frames;
    const pac = packFrames(this.#definition, this.#frames);
    return container === "pac" ? pac : compress(pac);
  }

  /** The records as JSON Lines, read back from their frames. */
  json(): string {
    const exact = this.#definition.with({ exact: true });
    let text = "";
    for (let at = 0; at < this.#frames.length;) {
      const view = exact.view(this.#frames, at);
      text += `${recordToJson(exact, view.record())}\n`;
      at += view.length;
    }
    return text;
  }

  async sizes(): Promise<Size[]> {
    const cbor = this.#objects.map((object) => cborItemFromJson(object).bytes as Bytes);
    return [
      await sizeOf("Frames", this.#frames),
      { format: "PAC", plain: this.bytes("pac").length, gzipped: this.bytes("compressed").length },
      await sizeOf("JSON", this.json()),
      await sizeOf("CBOR", joined(cbor)),
    ];
  }
}

/** A blob of a million small parts is far slower to make than one of a single part. */
function joined(parts: readonly Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

async function sizeOf(format: Size["format"], content: BlobPart): Promise<Size> {
  const blob = new Blob([content]);
  const gzipped = new Response(blob.stream().pipeThrough(new CompressionStream("gzip")));
  return { format, plain: blob.size, gzipped: (await gzipped.arrayBuffer()).byteLength };
}
