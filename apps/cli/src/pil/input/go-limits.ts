import { quoted } from "@pilpack/convert";
import { type AnyRecord, CborRef, type Definition } from "@pilpack/core";
import { flatRecord, treeOf } from "@pilpack/core/nesting";

// What the format's authors' Go codec stops at. The specification sets none of these.
const MOST_FIELDS = 256;
const MOST_ENTRIES = 65_536;
export const LONGEST_GO_FRAME = 16 * 2 ** 20;
const DEEPEST = 32;
const LONGEST_ARRAY = 131_072;
const LONGEST_DYNAMIC_ARRAY = 65_536;
const MOST_PAIRS = 131_072;

// Two major types of CBOR, and the byte that ends an indefinite length.
const [ARRAY, TAG, BREAK] = [4, 6, 0xff];

/** What a Definition has that the Go codec does not read. */
export function definitionPastGo({ fields }: Definition): string[] {
  const large = fields.filter(({ values = [] }) => values.length > MOST_ENTRIES);
  return [
    ...(fields.length > MOST_FIELDS ? [`more than ${MOST_FIELDS} fields`] : []),
    ...large.map(({ name }) => within(`a dictionary of more than ${MOST_ENTRIES} entries`, name)),
  ];
}

/** Adds to `found` if the frame of one of these valid records is longer than the Go codec reads. */
export function findFramePastGo(
  definition: Definition,
  records: readonly AnyRecord[],
  found: Set<string>,
): void {
  const isLong = (some: readonly AnyRecord[]): boolean =>
    definition.encodeAll(some).length > LONGEST_GO_FRAME;
  if (isLong(records) && records.some((record) => isLong([record]))) {
    found.add(`a frame of more than ${LONGEST_GO_FRAME / 2 ** 20} MiB`);
  }
}

/** Adds to `found` what the CBOR of these valid records has that the Go codec does not read. */
export function findCborPastGo(
  definition: Definition,
  records: readonly AnyRecord[],
  found: Set<string>,
): void {
  const fields = definition.fields.filter(({ type }) => type === "CBOR" || type === "ARRAY<CBOR>");
  if (fields.length === 0) return;
  // The Go codec knows nothing of nesting, so each leaf is judged as a field of its own.
  const tree = treeOf(definition);
  const flat = tree ? records.map((record) => flatRecord(tree, record)) : records;
  for (const { name, type } of fields) {
    for (const record of flat) {
      if (!Object.hasOwn(record, name)) continue;
      const value = record[name];
      const items: unknown[] = type !== "CBOR" && Array.isArray(value) ? value : [value];
      for (const item of items) {
        const ref = item instanceof CborRef ? item : CborRef.of(item);
        inspect(ref, 0, name === "@fields", (what) => found.add(within(what, name)));
      }
    }
  }
}

function inspect(
  item: CborRef,
  depth: number,
  isDynamic: boolean,
  report: (what: string) => void,
): void {
  const { kind, bytes } = item;
  if (isDynamic && kind === "tag") report("a tag");
  if (isDynamic && (bytes[0]! & 31) === 31) report("an indefinite length");
  const nests = kind === "array" || kind === "map" || kind === "tag";
  if (!nests || !mayBePast(bytes, depth, isDynamic)) return;

  if (depth >= DEEPEST) report(`CBOR deeper than ${DEEPEST}`);
  const inner = [...item.items()];
  const longest = isDynamic ? LONGEST_DYNAMIC_ARRAY : LONGEST_ARRAY;
  if (kind === "array" && inner.length > longest) {
    report(`a CBOR array of more than ${longest} items`);
  }
  if (kind === "map" && inner.length > 2 * MOST_PAIRS) {
    report(`a CBOR map of more than ${MOST_PAIRS} pairs`);
  }
  for (const each of inner) inspect(each, depth + 1, isDynamic, report);
}

/** Looks for bytes that could be heads at fault, which is far quicker than a walk. */
function mayBePast(bytes: Uint8Array, depth: number, isDynamic: boolean): boolean {
  if (bytes.length > LONGEST_DYNAMIC_ARRAY) return true;
  for (const byte of bytes) {
    const major = byte >> 5;
    if (isDynamic && (major === TAG || byte === BREAK)) return true;
    if (major >= ARRAY && major <= TAG) depth++;
  }
  return depth > DEEPEST;
}

function within(what: string, field: string): string {
  return `${what} (field ${quoted(field)})`;
}
