import { CborRef } from "../cbor/ref.js";
import { cborFromJson, cborToJson } from "./cbor.js";
import type { JsonValue } from "./parse.js";

/** A CBOR item in the JSON form. */
export function cborItemToJson(item: CborRef): string {
  return cborToJson(item, "entry");
}

/** The CBOR item that a value in the JSON form stands for. */
export function cborItemFromJson(value: JsonValue): CborRef {
  return CborRef.of(cborFromJson(value, "entry"));
}
