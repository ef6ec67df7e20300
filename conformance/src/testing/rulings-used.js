// Finds the rulings that a case rests on from its bytes and values, whatever its title says.
import { CborRef, definitionFromCbor } from "@pilpack/core";

const bytesOf = (hex) => Buffer.from(hex, "hex");
const isIndefinite = ({ bytes }) => (bytes[0] & 31) === 31;

/** The specification names no depth. The Go codec reads this far. */
const SAFE_DEPTH = 32;
const PROPOSED_KEYS = ["header", "required", "nullable", "property"];
/** What RFC 8949 puts under the tags for times and bignums. */
const TAG_CONTENT = [["text"], ["integer", "float"], ["bytes"], ["bytes"]];

/** By its hex: a Definition, and then the rulings that it uses. */
const known = new Map();

/** The rulings, by name, without which another implementation could fairly answer otherwise. */
export function rulingsUsed(given) {
  return [...new Set(ofCase(given))];
}

function* ofCase(given) {
  const { area, bytes, refusal } = given;
  if (given.limits) yield "limits";
  if (area === "psi") return;
  if (area === "definitions") {
    if (!refusal) yield* ofDefinition(definitionFromCbor(bytesOf(bytes)));
    return;
  }
  if (!known.has(given.definition)) {
    const parsed = definitionFromCbor(bytesOf(given.definition), { codegen: false });
    known.set(given.definition, [parsed, ...ofDefinition(parsed)]);
  }
  const [definition, ...rulings] = known.get(given.definition);
  yield* rulings;
  for (const record of [given.record, given.before, given.after, ...(given.records ?? [])]) {
    // A record that a writer must refuse need not hold valid CBOR.
    if (record && (bytes !== undefined || !refusal)) yield* ofRecord(definition, record);
  }
  if (area === "frames" && refusal && bytes !== undefined) yield* ofFault(definition, bytes);
  if (area === "compression" && /^.{32}1f8b08[2-9a-f]/.test(bytes)) yield "a reserved gzip flag";
  const pac = area === "pac" ? bytes : given.pac;
  if (pac && !refusal) yield* ofPac(bytesOf(pac), definition);
}

function* ofDefinition({ bytes, fields }) {
  const root = new CborRef(bytes);
  const maps = [root, ...root.get("fields").items()];
  for (const [item, depth] of itemsIn(root)) {
    if (isIndefinite(item)) yield "an indefinite length in a Definition";
    if (hasLongHead(item)) yield "a long head in a Definition";
    if (item.kind === "tag") yield "a tag in a Definition";
    yield* ofItem(item, depth);
  }
  if (maps.some((map) => PROPOSED_KEYS.some((key) => map.get(key)))) yield "a proposed key";
  if (maps.slice(1).some((map) => map.get("values")?.items().next().done)) {
    yield "an empty dictionary";
  }
  for (const texts of [fields.map(({ name }) => name), ...fields.map((f) => f.values ?? [])]) {
    if (new Set(texts.map((text) => text.normalize())).size < texts.length) {
      yield "texts that differ only in Unicode form";
    }
  }
}

/** Whether a shorter head holds the item's number or length. A float's width is no head's. */
function hasLongHead({ kind, bytes }) {
  const info = bytes[0] & 31;
  if (kind === "float" || kind === "simple" || info < 24 || info > 27) return false;
  const argument = bytes.subarray(1, 1 + 2 ** (info - 24));
  return info === 24 ? argument[0] < 24 : !argument.subarray(0, argument.length / 2).some(Boolean);
}

function* ofRecord({ fields }, record) {
  for (const { name, type } of fields) {
    if (!Object.hasOwn(record, name) || record[name] === null) continue;
    for (const value of [record[name]].flat()) {
      if (type.includes("STRING") && (value.literal ?? value)[0] === "\ufeff") {
        yield "a leading U+FEFF";
      }
      if (type.includes("CBOR")) yield* ofValue(new CborRef(bytesOf(value)), name, type);
    }
  }
}

function* ofValue(root, name, type) {
  const isDynamic = name === "@fields";
  if (isDynamic && root.get("")) yield "an empty key in @fields";
  if (type !== "CBOR" && root.kind === "tag" && root.items().next().value.bytes[0] === 0xf6) {
    yield "a tagged null element";
  }
  for (const [item, depth] of itemsIn(root)) {
    if (isDynamic && isIndefinite(item)) yield "an indefinite length in @fields";
    if (isDynamic && item.kind === "tag") yield "a tag in @fields";
    yield* ofItem(item, depth);
  }
}

function* ofItem(item, depth) {
  const { kind, tag, bytes } = item;
  if (depth > SAFE_DEPTH) yield "deep CBOR";
  if (kind === "simple" && (bytes[0] < 0xf4 || bytes[0] === 0xf8)) yield "an unassigned value";
  if (TAG_CONTENT[tag]?.includes(item.items().next().value.kind) === false) {
    yield "a tag around the wrong content";
  }
  const keys = Array.from(item.entries(), ([key]) => Buffer.from(key.bytes).toString("hex"));
  if (new Set(keys).size < keys.length) yield "a repeated CBOR key";
}

function* itemsIn(item, depth = 0) {
  yield [item, depth];
  for (const inner of item.items()) yield* itemsIn(inner, depth + 1);
}

/** A refused frame rests on a ruling if the fault at which pilpack stops is one by a ruling. */
function* ofFault(definition, hex) {
  if (hex === "") yield "no input";
  const bytes = bytesOf(hex);
  try {
    definition.decode(bytes);
  } catch ({ code, offset }) {
    const head = bytes[offset];
    if (code.startsWith("dynamic-") && head >> 5 === 6) yield "a tag in @fields";
    if (code === "cbor-malformed" && head === 0xf8) yield "a simple value in two bytes";
  }
}

function* ofPac(pac, definition) {
  const members = Number(pac.readBigUInt64LE(16));
  let [at, lastType] = [66, 0];
  const skipLength = () => {
    const isLong = pac.readUInt16LE(at) === 0xffff;
    const length = isLong ? pac.readUInt32LE(at + 2) : pac.readUInt16LE(at);
    at += isLong ? 6 : 2;
    return length;
  };
  for (let left = pac.readUInt16LE(64); left > 0; left--) {
    const type = pac.readUInt32LE(at);
    const [version, flags] = [pac.readUInt16LE(at + 4), pac.readUInt16LE(at + 6)];
    at += 8;
    const length = skipLength();
    at += length;
    if (type <= lastType) yield "extension type 0, or types out of order";
    if (version !== 0) yield "an extension of an unknown version";
    if (type === 1 && (length === 0 || flags !== 0)) yield "an empty or required source";
    if (type >>> 8 === 0x70696c) yield "an extension of pilpack's";
    lastType = type;
  }
  if (skipLength() === 0) return;
  if (members === pac.length) yield "a common frame with no members";
  if (Object.keys(definition.decode(pac.subarray(at, members))).length === 0) {
    yield "a common frame that shares nothing";
  }
}
