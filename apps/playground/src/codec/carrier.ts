import type { Definition } from "@pilpack/core";
import { pack } from "@pilpack/pac";

/** A PAC of no records, after which PACs of this Definition can be read though they do not carry it. */
export function carrierOf(definition: Definition): Uint8Array<ArrayBuffer> {
  return pack(definition, [], { carryDefinition: true });
}
