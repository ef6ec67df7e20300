import { base64urlnopad } from "@scure/base";
import type { DefinitionSource, Input } from "../codec/contract.js";

/** What a link or a reload restores. Only Bytes and Records have this; nothing of a pack is kept. */
export interface Work {
  readonly input: Input;
  readonly definition: DefinitionSource | undefined;
  /** The view's own choices. A link can hold anything, so the view checks them. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** A file is kept again at every key that is typed beside it. */
const spelt = new WeakMap<File, string>();

/** A view as JSON text. */
export async function toJson({ input, definition, settings }: Work): Promise<string> {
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
export function fromJson(parsed: unknown): Work {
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

function textIn(value: unknown): string {
  if (typeof value !== "string") throw new TypeError("Expected text");
  return value;
}

function bytesIn(value: unknown): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(base64urlnopad.decode(textIn(value)));
}
