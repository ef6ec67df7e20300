import { type AnyRecord, CborRef, type Definition } from "@pilpack/core";
import { quoted } from "../wording.js";

// What the format's authors' Go codec stops at. The specification sets none of these.
const MOST_FIELDS = 256;
const MOST_ENTRIES = 65_536;
const DEEPEST = 32;
const LONGEST_ARRAY = 131_072;
const LONGEST_DYNAMIC_ARRAY = 65_536;

/** What a Definition has that the Go codec does not read. */
export function definitionPastGo({ fields }: Definition): string[] {
  const large = fields.filter(({ values = [] }) => values.length > MOST_ENTRIES);
  return [
    ...(fields.length > MOST_FIELDS ? [`more than ${MOST_FIELDS} fields`] : []),
    ...large.map(({ name }) => within(`a dictionary of more than ${MOST_ENTRIES} entries`, name)),
  ];
}

/** Adds to `found` what the CBOR of these valid records has that the Go codec does not read. */
export function findCborPastGo(
  { fields }: Definition,
  records: readonly AnyRecord[],
  found: Set<string>,
): void {
  for (const { name, type } of fields) {
    if (type !== "CBOR" && type !== "ARRAY<CBOR>") continue;
    const longest = name === "@fields" ? LONGEST_DYNAMIC_ARRAY : LONGEST_ARRAY;

    const visit = (value: unknown, depth: number): void => {
      const inner = innerOf(value, depth);
      if (!inner) return;
      if (depth >= DEEPEST) found.add(within(`CBOR deeper than ${DEEPEST}`, name));
      const isArray = value instanceof CborRef ? value.kind === "array" : Array.isArray(value);
      if (isArray && inner.length > longest) {
        found.add(within(`a CBOR array of more than ${longest} items`, name));
      }
      for (const each of inner) visit(each, depth + 1);
    };

    for (const { [name]: value } of records) {
      const items: unknown[] = type !== "CBOR" && Array.isArray(value) ? value : [value];
      for (const item of items) visit(item, 0);
    }
  }
}

/** What an array, a map or a tag holds, unless it plainly has nothing past a limit. */
function innerOf(value: unknown, depth: number): unknown[] | undefined {
  if (value instanceof CborRef) {
    const { kind, bytes } = value;
    const nests = kind === "array" || kind === "map" || kind === "tag";
    return nests && mayBePast(bytes, depth) ? [...value.items()] : undefined;
  }
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
  return Object.values(value as Record<string, unknown>);
}

/** Each level takes a head from 0x80 to 0xdf, and counting such bytes is far quicker than a walk. */
function mayBePast(bytes: Uint8Array, depth: number): boolean {
  if (bytes.length > LONGEST_DYNAMIC_ARRAY) return true;
  for (const byte of bytes) if (byte >= 0x80 && byte < 0xe0) depth++;
  return depth > DEEPEST;
}

function within(what: string, field: string): string {
  return `${what} (field ${quoted(field)})`;
}
