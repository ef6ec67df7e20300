import { compress } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { packFrames } from "@pilpack/pac";
import type { Container } from "../contract.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** Records that have been encoded, in each container. */
export class Encoding {
  readonly definition: Definition;
  readonly #frames: Bytes;
  #pac: Bytes | undefined;
  #compressed: Bytes | undefined;

  constructor(definition: Definition, frames: Bytes) {
    this.definition = definition;
    this.#frames = frames;
  }

  /** A PAC carries its Definition, as those of `pil pack` do, so that it opens alone. */
  bytes(container: Container): Bytes {
    if (container === "frames") return this.#frames;
    this.#pac ??= packFrames(this.definition, this.#frames, { carryDefinition: true });
    return container === "pac" ? this.#pac : (this.#compressed ??= compress(this.#pac));
  }
}
