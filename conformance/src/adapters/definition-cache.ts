import { hexToBytes } from "@noble/hashes/utils.js";
import { type Definition, definitionFromCbor } from "@pilpack/core";
import { flatTwin } from "@pilpack/core/nesting";
import type { Limits } from "../protocol.js";

/** A request that names a Definition, and the code path on which to answer it. */
export interface Binding {
  readonly definition: string;
  readonly limits?: Limits;
  /** Default: false, so that judging works where code cannot be generated. */
  readonly codegen?: boolean;
}

/** Cases come grouped by Definition, so the last one of each code path is all that is kept. */
const last = new Map<boolean, { hex: string; parsed: Definition }>();

/** The Definition of a request, set to decode exactly. The protocol knows fields, and no nesting. */
export function definitionAt({ definition: hex, limits, codegen = false }: Binding): Definition {
  let kept = last.get(codegen);
  if (kept?.hex !== hex) {
    kept = { hex, parsed: flatTwin(definitionFromCbor(hexToBytes(hex), { exact: true, codegen })) };
    last.set(codegen, kept);
  }
  return limits ? kept.parsed.with(limits) : kept.parsed;
}
