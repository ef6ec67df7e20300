import { Decoder, type ReaderParts } from "./decode/decoder.js";
import { createReader, type NestedViews, type Reader } from "./decode/reader.js";
import { Views } from "./decode/view.js";
import { readDocument } from "./definition/document.js";
import { objectNode } from "./definition/from-object.js";
import { layOut } from "./definition/layout.js";
import { settingsOf, type OptionsWithProfile } from "./definition/options.js";
import { checkProfile } from "./definition/profile.js";
import type {
  Contract,
  DefinitionDocument,
  IfNested,
  ReadFields,
  ReadRecord,
} from "./definition/record-types.js";

export { cbor } from "./decode/cbor.js";
export { codegen } from "./decode/compile/records.js";
export type { ReaderParts } from "./decode/decoder.js";
export type { Reader } from "./decode/reader.js";
export { PilError } from "./errors/pil-error.js";

type TypedReader<D extends DefinitionDocument, O> = IfNested<
  D,
  NestedViews<ReadRecord<D, O>, ReadFields<D, O>>,
  unknown
> &
  Reader<ReadRecord<D, O>>;

/**
 * The reading half of `define`, for a page that only decodes. A Definition with a CBOR field needs
 * the part `cbor`. The part `codegen` makes reading several times as fast.
 */
export function reader<
  const D extends DefinitionDocument,
  const O extends OptionsWithProfile<Reader> & Contract<D> = object,
>(document: D, options?: O, parts: ReaderParts = {}): TypedReader<D, O> {
  const settings = settingsOf(options);
  const description = readDocument(objectNode(document));
  const decoder = new Decoder(layOut(description, settings), parts, options?.codegen);
  const made = checkProfile(createReader(description, new Views(decoder)), options);
  return made as TypedReader<D, O>;
}
