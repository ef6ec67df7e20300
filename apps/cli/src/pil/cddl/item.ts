import type { CborRef } from "@pilpack/core";

/** What a CDDL literal can be: an integer, a float, text or bytes. */
export type Scalar = bigint | number | string | Uint8Array;

/** A CBOR item in the data model that CDDL describes, where 1 and 1.0 differ. */
export type Item =
  | { kind: "scalar"; value: Scalar }
  | { kind: "simple"; number: number }
  | { kind: "array"; items: Item[] }
  | { kind: "map"; pairs: [key: Item, value: Item][] }
  | { kind: "tag"; tag: bigint; content: Item };

/** The item that a CborRef stands for. */
export function itemOf(ref: CborRef): Item {
  switch (ref.kind) {
    case "array":
      return { kind: "array", items: Array.from(ref.items(), itemOf) };
    case "map":
      return {
        kind: "map",
        pairs: Array.from(ref.entries(), ([key, value]) => [itemOf(key), itemOf(value)]),
      };
    case "tag":
      return { kind: "tag", tag: BigInt(ref.tag!), content: itemOf([...ref.items()][0]!) };
    case "simple":
      return { kind: "simple", number: ref.bytes[1] ?? ref.bytes[0]! & 31 };
    case "integer":
      return { kind: "scalar", value: BigInt(ref.value() as number | bigint) };
    default:
      return { kind: "scalar", value: ref.value() as Scalar };
  }
}
