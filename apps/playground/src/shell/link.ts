import { base64urlnopad } from "@scure/base";
import type { DefinitionSource, Input } from "../codec/contract.js";
import type { Spot } from "../inspector/outline.js";

/** Chromium refuses an address over 2 MiB, and most chat programs far less. */
const LONGEST_PAYLOAD = 1_000_000;
/** The most that a link may unpack to. */
const MOST_BYTES = 8 << 20;
const TOO_LARGE = "This is too large for a link. Share the file instead.";

/** What a link or a reload restores. Only Bytes and Records have this; nothing of a pack is kept. */
export interface Shared {
  readonly input: Input;
  readonly definition: DefinitionSource | undefined;
  /** The view's own choices. A link can hold anything, so the view checks them. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** A file is kept again at every key that is typed beside it. */
const spelt = new WeakMap<File, string>();

/** A view as JSON text. */
export async function toJson({ input, definition, settings }: Shared): Promise<string> {
  const { text, file, name = file?.name } = input;
  if (file && !spelt.has(file))
    spelt.set(file, base64urlnopad.encode(new Uint8Array(await file.arrayBuffer())));
  return JSON.stringify({
    text,
    name,
    file: file && spelt.get(file),
    json: definition?.json,
    cbor: definition?.cbor && base64urlnopad.encode(definition.cbor),
    settings,
  });
}

/** The view that `toJson` wrote, from that text once it is parsed. It throws at anything else. */
export function fromJson(parsed: unknown): Shared {
  const { text, name, file, json, cbor, settings } = parsed as Record<string, unknown>;
  return {
    input:
      file === undefined
        ? { text: textIn(text), name: name === undefined ? undefined : textIn(name) }
        : { file: new File([bytesIn(file)], textIn(name)) },
    definition:
      cbor !== undefined
        ? { cbor: bytesIn(cbor) }
        : json !== undefined
          ? { json: textIn(json) }
          : undefined,
    settings: { ...(settings as object) },
  };
}

/** Packs a view into text that can stand in the fragment of an address. */
export async function toPayload(shared: Shared): Promise<string> {
  if ((shared.input.file?.size ?? 0) > MOST_BYTES / 2) throw new Error(TOO_LARGE);
  const json = new Blob([await toJson(shared)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const payload = base64urlnopad.encode(new Uint8Array(await packed.arrayBuffer()));
  if (json.size > MOST_BYTES || payload.length > LONGEST_PAYLOAD) throw new Error(TOO_LARGE);
  return payload;
}

/** What `toPayload` packed. */
export async function fromPayload(payload: string): Promise<Shared> {
  try {
    return fromJson(await unpacked(payload));
  } catch (cause) {
    throw new Error("This link is damaged, or was cut short when it was copied.", { cause });
  }
}

async function unpacked(payload: string): Promise<unknown> {
  let length = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > MOST_BYTES) throw new RangeError("It unpacks to too much");
      controller.enqueue(chunk);
    },
  });
  const packed = new Blob([bytesIn(payload)]).stream();
  const json = new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped),
  );
  return json.json();
}

function textIn(value: unknown): string {
  if (typeof value !== "string") throw new TypeError("Expected text");
  return value;
}

function bytesIn(value: unknown): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(base64urlnopad.decode(textIn(value)));
}

/** A setting from a link, if it is a whole number from 0 up. */
export function countIn(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;
}

/** A setting from a link, if it is one of these options. */
export function optionIn<Option extends string>(
  options: Record<Option, string>,
  value: unknown,
): Option | undefined {
  return typeof value === "string" && Object.hasOwn(options, value) ? (value as Option) : undefined;
}

/** What a link says was selected, if anything was. */
export function spotIn({ id, field, offset, record }: Shared["settings"]): Spot | undefined {
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  const spot = {
    id: text(id),
    field: text(field),
    offset: countIn(offset),
    record: countIn(record),
  };
  return Object.values(spot).some((value) => value !== undefined) ? spot : undefined;
}
