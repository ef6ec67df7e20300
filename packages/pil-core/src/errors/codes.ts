/** What a caller can do about an error: wait for bytes, reject them, raise a limit, or fix a call. */
export type ErrorKind = "truncated" | "malformed" | "limit" | "invalid";

/** The stable name of the rule that an error reports. */
export type ErrorCode = keyof typeof RULES;

interface Rule {
  readonly kind: ErrorKind;
  readonly summary: string;
}

const rule = (kind: ErrorKind, summary: string): Rule => ({ kind, summary });

/** Every rule of the three PIL packages, by code. */
export const RULES = {
  "definition-cbor": rule("invalid", "A Definition is exactly one valid CBOR item."),
  "definition-json": rule("invalid", "A JSON Definition is strict JSON, with unique keys."),
  "definition-key": rule("invalid", "Keys of the root map and of field maps are unique text."),
  "definition-member": rule("invalid", "Required members are there, and each has its type."),
  "definition-layout": rule("invalid", "`pil` is 1 with adaptive integers and 0 without."),
  "definition-later-format": rule("invalid", "A Definition from a later PIL is not read."),
  "field-name": rule("invalid", "Names are unique, not empty, and only `@fields` starts with @."),
  "field-type": rule("invalid", "A field has a known type; that of `@fields` is CBOR."),
  "field-dictionary": rule("invalid", "`values` lists unique strings, on a STRING field only."),
  profile: rule("invalid", "The caller's profile accepts the Definition."),

  "frame-truncated": rule("truncated", "The input holds the whole frame."),
  "trailing-bytes": rule("malformed", "Nothing follows a frame or PAC that is read alone."),
  "mask-padding": rule("malformed", "Unused bits of the state mask are zero."),
  "field-state": rule("malformed", "A field's state suits its type."),
  "width-selector": rule("malformed", "A selector asks for no more than the declared width."),
  "width-padding": rule("malformed", "Unused bits of the width mask are zero."),
  "integer-not-minimal": rule("malformed", "An adaptive integer takes its smallest width."),
  "length-not-minimal": rule("malformed", "An extended integer takes its shortest form."),
  "offset-order": rule("malformed", "End Offsets never decrease."),
  "required-field": rule("malformed", "A field named in `required` is neither ABSENT nor NULL."),
  "closed-field": rule("malformed", "A field named in `closed` holds an entry of its dictionary."),
  bool: rule("malformed", "A BOOL is 0 or 1."),
  "dictionary-id": rule("malformed", "A dictionary ID names an entry."),
  utf8: rule("malformed", "Each piece of text is valid UTF-8 by itself."),
  "array-size": rule("malformed", "An array's count, offsets and elements fill it exactly."),
  "array-null": rule("malformed", "No element of an ARRAY<CBOR> is null."),
  "cbor-malformed": rule("malformed", "A CBOR value is one well-formed item."),
  "cbor-trailing": rule("malformed", "Nothing follows the item in a CBOR value."),
  "dynamic-map": rule("malformed", "`@fields` is an untagged CBOR map."),
  "dynamic-key": rule("malformed", "Keys of `@fields` are unique text, not reserved or defined."),
  "nested-shape": rule("malformed", "A list's columns have one length; an own field stands alone."),

  "pac-truncated": rule("truncated", "The input holds the whole PAC."),
  "pac-length": rule("malformed", "A PAC's two lengths agree and cover its header."),
  "pac-flags": rule("malformed", "A PAC's flags are 0 or 1, or 2 for the gzip wrapper."),
  "pac-compressed": rule("malformed", "A compressed PAC is inflated before it is read."),
  "pac-later-format": rule("malformed", "A PAC from a later PIL is not read."),
  "pac-header": rule("malformed", "Extensions and the common frame fill the header exactly."),
  "pac-digest": rule("malformed", "A PAC is read with the Definition whose digest it holds."),
  "pac-checksum": rule("malformed", "A PAC that has a checksum matches it."),
  "pac-definition": rule("malformed", "A Definition that a PAC carries has the PAC's digest."),
  "pac-common": rule("malformed", "The common flag, length and frame agree."),
  "pac-count": rule("malformed", "The stated number of members fills the PAC exactly."),
  "pac-override": rule("malformed", "A common field is ABSENT in every member."),
  "extension-flags": rule("malformed", "An extension's flags are 0 or 1."),
  "extension-duplicate": rule("malformed", "Each extension type appears once."),
  "extension-version": rule("malformed", "A recognised extension has version 0."),
  "extension-required": rule("malformed", "A required extension is one that the reader supports."),
  "wrapper-gzip": rule("malformed", "The wrapper holds one sound gzip member."),
  "wrapper-trailing": rule("malformed", "Nothing follows the gzip member in the wrapper."),
  "wrapper-mismatch": rule("malformed", "The wrapper's length and count are those of its PAC."),
  "live-resync": rule("malformed", "A live message is whole, and next in its mirror's stream."),
  "live-definition": rule("malformed", "A snapshot is of its mirror's Definition."),

  "frame-limit": rule("limit", "A frame is within `maxFrameBytes`."),
  "definition-limit": rule("limit", "A Definition is within `maxDefinitionBytes`."),
  "pac-limit": rule("limit", "A decoded PAC is within `maxPacBytes`."),
  "definitions-limit": rule(
    "limit",
    "A PAC's Definition is among those that its reader still holds.",
  ),
  "search-limit": rule("limit", "The search past damage does work in step with the input."),
  "extension-limit": rule("limit", "A PAC has at most 131,072 extensions."),
  "depth-limit": rule("limit", "CBOR nests no deeper than `maxCborDepth`."),
  "value-limit": rule("limit", "One call builds no more than `maxValues`."),
  "no-room": rule("limit", "The output fits its target, or the engine's largest array."),
  inexact: rule("limit", "A value fits the form that `int64` or `timestamps` asks for."),

  argument: rule("invalid", "Arguments and options have their documented types."),
  value: rule("invalid", "A value to encode fits its field without change."),
  "unknown-field": rule("invalid", "A name is one of the Definition's fields."),
  "record-json": rule("invalid", "Records in JSON are objects in strict JSON, with unique keys."),
  "pasted-bytes": rule("invalid", "Pasted bytes are hex or base64."),
  "patch-removal": rule("invalid", "A patch cannot make a field ABSENT again."),
  "definition-missing": rule("invalid", "A PAC's Definition is in its stream, or is given."),
  incompatible: rule("invalid", "Records can be read as those of the other Definition."),
  "file-damaged": rule("malformed", "A file to append to is PACs, and at most a torn tail."),
  "file-busy": rule("invalid", "A file's other appenders finish within `maxWait`."),
  "not-common": rule("invalid", "A field named as common is the same in every record."),
} as const;
