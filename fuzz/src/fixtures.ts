import { Buffer } from "node:buffer";
import { type Area, type Case, loadCases } from "@pilpack/conformance";
import { type Definition, definitionFromCbor } from "@pilpack/core";
import { LONGEST_INPUT, type Seed } from "./target.js";

/** One Definition on both code paths, decoding to plain values, exactly, and without bigints. */
export interface Codecs {
  readonly compiled: Definition;
  readonly plain: Definition;
  readonly compiledExact: Definition;
  readonly plainExact: Definition;
  readonly compiledNarrow: Definition;
  readonly plainNarrow: Definition;
}

/** The conformance cases, which are the seeds of most targets. */
export const CASES = loadCases();

/** Bytes from hex. */
export const fromHex = (hex: string): Uint8Array => Buffer.from(hex, "hex");

/** UTF-8 from text. */
export const fromText = (text: string): Uint8Array => Buffer.from(text);

/** Text from any bytes, with a byte-order mark kept. */
export const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

/** An input, cut into chunks of `size` bytes. */
export function* inChunks(input: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < input.length; at += size) yield input.subarray(at, at + size);
}

/** The codecs of a Definition. */
export function codecsOf(definition: Definition): Codecs {
  const compiled = definition.with({ codegen: true });
  const narrow = compiled.with({ int64: "number", timestamps: "date" });
  return {
    compiled,
    plain: compiled.with({ codegen: false }),
    compiledExact: compiled.with({ exact: true }),
    plainExact: compiled.with({ exact: true, codegen: false }),
    compiledNarrow: narrow,
    plainNarrow: narrow.with({ codegen: false }),
  };
}

/**
 * A seed for each case of these areas that has bytes under a Definition. `convert` makes the seed
 * from those bytes, or leaves the case out.
 */
export function boundSeeds(
  areas: readonly Area[],
  probe: (input: Uint8Array, codecs: Codecs, given: Case) => ReturnType<Seed["probe"]>,
  convert: (bytes: Uint8Array, codecs: Codecs) => Uint8Array | undefined = (bytes) => bytes,
): Seed[] {
  const known = new Map<string, Codecs>();
  return CASES.flatMap((given) => {
    const { id, area, definition = "" } = given;
    // Nested records have a target of their own, as several frames may spell one.
    if (!areas.includes(area) || id.includes("/nested-names/") || given.bytes === undefined)
      return [];
    const codecs = known.get(definition) ?? codecsOf(definitionFromCbor(fromHex(definition)));
    known.set(definition, codecs);
    const bytes = convert(fromHex(given.bytes), codecs);
    if (!bytes || bytes.length > LONGEST_INPUT) return [];
    return { name: id, bytes, probe: (input) => probe(input, codecs, given) };
  });
}
