import { base64urlnopad } from "@scure/base";
import type { DefinitionSource, Input } from "../codec/contract.js";

/** What a link, a reload or Undo restores. Only Bytes and Records have this; nothing of a pack is kept. */
export interface Work {
  readonly input: Input;
  readonly definition: DefinitionSource | undefined;
  /** The CBOR of other Definitions that the input was read with. */
  readonly others?: readonly Uint8Array[] | undefined;
  /** The view's own choices, and the user's place. A link can hold anything, so the view checks them. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** A file is kept again at every key that is typed beside it. */
const spelt = new WeakMap<File, string>();

/** A view as JSON text. */
export async function toJson({ input, definition, others, settings }: Work): Promise<string> {
  const { text, file, name = file?.name } = input;
  if (file && !spelt.has(file))
    spelt.set(file, base64urlnopad.encode(new Uint8Array(await file.arrayBuffer())));
  return JSON.stringify({
    text,
    name,
    file: file && spelt.get(file),
    json: definition?.json,
    cbor: definition?.cbor && base64urlnopad.encode(definition.cbor),
    others: others?.map((cbor) => base64urlnopad.encode(cbor)),
    settings,
  });
}

/** The view that `toJson` wrote, from that text once it is parsed. It throws at anything else. */
export function fromJson(parsed: unknown): Work {
  const { text, name, file, json, cbor, others, settings } = parsed as Record<string, unknown>;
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
    others: (others as unknown[] | undefined)?.map(bytesIn),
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
