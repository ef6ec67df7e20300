import { cbor } from "./decode/cbor.js";
import { codegen } from "./decode/compile/records.js";
import { Decoder } from "./decode/decoder.js";
import { Views } from "./decode/view.js";
import type { Description } from "./definition/document.js";
import { layOut, type Layout } from "./definition/layout.js";
import type { Settings } from "./definition/options.js";
import { Encoder } from "./encode/encoder.js";

/** Both directions of one Definition under one set of options: what stands behind a `Definition`. */
export class Codec {
  /** The Definition's exact bytes. Callers get a copy, so these never change. */
  readonly bytes: Uint8Array;
  readonly description: Description;
  readonly layout: Layout;
  readonly decoder: Decoder;
  readonly views: Views;
  /** Whether code is generated for the very first frame. */
  readonly eager: boolean;
  #encoder: Encoder | undefined;
  #partial: Codec | undefined;
  #lossless: Codec | undefined;
  #flat: Codec | undefined;

  constructor(
    bytes: Uint8Array,
    description: Description,
    settings: Settings,
    eager = false,
    isFlat = false,
  ) {
    this.bytes = bytes;
    this.description = description;
    this.layout = layOut(description, settings, isFlat);
    this.decoder = new Decoder(this.layout, { cbor, codegen }, eager);
    this.views = new Views(this.decoder);
    this.eager = eager;
  }

  /** Made on first use, since it indexes every dictionary. */
  get encoder(): Encoder {
    return (this.#encoder ??= new Encoder(this.layout, this.eager));
  }

  /** The codec that requires no field, as a patch or a lone value needs. */
  get partial(): Codec {
    if (this.layout.required.length === 0) return this;
    return (this.#partial ??= this.with({ required: [] }, this.eager));
  }

  /** The same, in the forms that can hold every value. */
  get lossless(): Codec {
    return (this.#lossless ??= this.with({ int64: "bigint", timestamps: "bigint", required: [] }));
  }

  /** The codec of the same frames whose records have a key for each field. Unless it is nested, itself. */
  get flat(): Codec {
    const { bytes, description, layout, eager } = this;
    if (!layout.nests) return this;
    return (this.#flat ??= new Codec(bytes, description, layout.settings, eager, true));
  }

  /** A field's value as a reader would get it, so that `1` and `1n`, or a Date and its time, are one. */
  asRead(name: string, value: unknown): unknown {
    const { encoder, decoder } = this.partial.flat;
    const frame = encoder.one({ [name]: value });
    return decoder.one(frame, 0, frame.length)[name];
  }

  /** The same Definition under other settings. */
  with(changes: Partial<Settings>, eager = false): Codec {
    const { settings, nests } = this.layout;
    return new Codec(this.bytes, this.description, { ...settings, ...changes }, eager, !nests);
  }
}
