import type { DefinitionDocument, FieldDocument } from "../definition/record-types.js";
import type { Spelling } from "../forms/spelling.js";
import type { JSON_KEY } from "../json/keys.js";

/** A field of a proposed Definition. */
export interface InferredField extends FieldDocument, Spelling {
  /** The key in JSON or CSV, where that is no legal field name. */
  readonly [JSON_KEY]?: string;
}

/** A proposed Definition, ready for `define`. */
export interface InferredDocument extends DefinitionDocument {
  readonly nested?: boolean;
  readonly fields: readonly InferredField[];
}

/** One decision, in words. */
export interface Choice {
  /** A field's name, `adaptive_integers`, `nested` or `definition`. */
  name: string;
  type: string;
  reason: string;
  /** Where the values could be read in two ways: the rest of a sentence about the field, which says how to get the other. */
  doubt?: string;
}

/** A Definition that holds every surveyed record without loss, and the reasons for it. */
export interface Proposal {
  document: InferredDocument;
  choices: Choice[];
  records: number;
}
