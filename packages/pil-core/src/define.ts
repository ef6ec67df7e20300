import { bytesOf, type Bytes } from "./bytes/bytes.js";
import { written } from "./bytes/sink.js";
import { writeCbor } from "./cbor/write.js";
import { Codec } from "./codec.js";
import {
  createDefinition,
  type Definition,
  type Options,
  type TypedDefinition,
} from "./definition.js";
import { readDocument } from "./definition/document.js";
import { cborNode, checkDefinitionSize } from "./definition/from-cbor.js";
import { settingsOf } from "./definition/options.js";
import type { AnyRecord, Contract, DefinitionDocument } from "./definition/record-types.js";
import { isPlainObject, withoutUndefined } from "./record/objects.js";

/**
 * Makes a Definition from an object, and infers its record types. The keys' order decides the
 * bytes, and so the digest.
 */
export function define<
  const D extends DefinitionDocument,
  const O extends Options & Contract<D> = object,
>(document: D, options?: O): TypedDefinition<D, O> {
  const { maxCborDepth } = settingsOf(options);
  const root = asInJson(document);
  if (isPlainObject(root) && Array.isArray(root.fields)) {
    root.fields = root.fields.map(asInJson);
  }
  const bytes = written((sink) => writeCbor(sink, 0, root, maxCborDepth));
  return definitionFromCbor(bytes, options) as unknown as TypedDefinition<D, O>;
}

function asInJson(map: unknown): unknown {
  return isPlainObject(map) ? withoutUndefined(map) : map;
}

/** Makes a Definition from its exact CBOR bytes. Name the record types if you know them. */
export function definitionFromCbor<Read = AnyRecord, Write = object>(
  bytes: Bytes,
  options?: Options,
): Definition<Read, Write> {
  const settings = settingsOf(options);
  const given = bytesOf(bytes);
  checkDefinitionSize(given.length, settings);
  const own = new Uint8Array(given);
  const codec = new Codec(own, readDocument(cborNode(own, settings)), settings, options?.codegen);
  return createDefinition(codec, options) as Definition<Read, Write>;
}
