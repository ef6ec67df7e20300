import { type Definition, definitionFromCbor, type Options } from "@pilpack/core";
import { documentOf } from "@pilpack/core/scan";
import { digestOf } from "@pilpack/pac";

/** A Definition in a shape that can be sent to a worker. */
export interface SentDefinition {
  readonly bytes: Uint8Array;
  readonly options: Options;
  /** The same for the same bytes and options. */
  readonly key: string;
}

export function sendable(definition: Definition): SentDefinition {
  const { options } = definition;
  const key = digestOf(definition) + JSON.stringify(options);
  return { bytes: new Uint8Array(documentOf(definition)), options, key };
}

/** A worker lasts for one job, and keeps the code that it has generated for each Definition. */
const known = new Map<string, Definition>();

export function received({ bytes, options, key }: SentDefinition): Definition {
  if (!known.has(key)) known.set(key, definitionFromCbor(bytes, options));
  return known.get(key)!;
}
