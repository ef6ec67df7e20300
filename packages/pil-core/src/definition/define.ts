import { expectBytes } from "../bytes/bytes.js";
import { written } from "../bytes/sink.js";
import { writeCbor } from "../cbor/write.js";
import { isPlainObject } from "../record/objects.js";
import { createDefinition, type Definition } from "./definition.js";
import { checkDefinitionSize, readDocument } from "./document.js";
import { settle, type Options } from "./options.js";
import type { AnyRecord, DefinitionDocument, ReadRecord, WriteRecord } from "./record-types.js";

/**
 * Makes a Definition from an object, and infers its record types. The keys' order decides the
 * bytes, and so the digest.
 */
export function define<const D extends DefinitionDocument, const O extends Options = object>(
  document: D,
  options?: O,
): Definition<ReadRecord<D, O>, WriteRecord<D>> {
  const { maxCborDepth } = settle(options);
  const root = withoutUndefined(document);
  if (isPlainObject(root) && Array.isArray(root.fields)) {
    root.fields = root.fields.map(withoutUndefined);
  }
  return definitionFromCbor(
    written((sink) => writeCbor(sink, 0, root, maxCborDepth)),
    options,
  );
}

/** An optional member set to undefined is left out, as it would be in JSON. */
function withoutUndefined(map: unknown): unknown {
  if (!isPlainObject(map)) return map;
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined));
}

/** Makes a Definition from its exact CBOR bytes. Name the record types if you know them. */
export function definitionFromCbor<Read = AnyRecord, Write = object>(
  bytes: Uint8Array,
  options?: Options,
): Definition<Read, Write> {
  const settings = settle(options);
  checkDefinitionSize(expectBytes(bytes).length, settings);
  const own = new Uint8Array(bytes);
  const definition = createDefinition(own, readDocument(own, settings), settings, options ?? {});
  return definition as Definition<Read, Write>;
}
