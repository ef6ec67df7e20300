import { Random } from "./random.js";
import { fieldsOf, type Dataset, type Kind, type Row, type Shape } from "./shape.js";
import { ACCENTED, ASCII, CJK, EMOJI } from "./words.js";

const DISTINCT_RECORDS = 5000;
const MEGABYTE = 1_000_000;
const STATES = ["pending", "authorized", "canceled"];
const EPOCH_MS = 1_760_000_000_000;

/** The types that the patches, the absent fields and the 20 Definitions draw on. */
const SCALARS: [type: string, make: (random: Random) => unknown][] = [
  ["I32", (random) => random.below(200_000) - 100_000],
  ["STRING", (random) => random.phrase(ASCII, 1, 4)],
  ["F64", (random) => random.decimal(1000)],
  ["BOOL", (random) => random.chance(0.5)],
  ["U16", (random) => random.below(2 ** 16)],
];

/** Workloads made from a seed, each of which leans on one feature of the format. */
export const GENERATED_SHAPES: Shape[] = [
  generated("payments", "typed", "the specification's record; `@fields` in 1 of 4", payments),
  generated("accented", "typed", "text with accents", (random) => posts(random, ACCENTED, " ")),
  generated("cjk", "typed", "Chinese, Japanese and Korean", (random) => posts(random, CJK, "")),
  generated("emoji", "typed", "English with emoji", (random) => posts(random, EMOJI, " ")),
  generated("absent", "typed", "12 fields, each ABSENT 3 times in 10", absent),
  generated("requests", "typed", "a log of 14 fields; 4 are optional and 2 constant", requests),
  generated("binary", "typed", "BYTES of 8 to 200 bytes, and keys out of order", binary),
  generated("wide-integers", "typed", "UUIDs, timestamps and 64-bit bigints", wideIntegers),
  generated("adaptive", "typed", "8 adaptive integers of varying size", adaptive),
  generated("dictionaries", "typed", "dictionaries of 3 to 2,000 entries", dictionaries),
  generated("arrays", "typed", "arrays of floats, integers and strings", arrays),
  generated("20-definitions", "typed", "20 Definitions of 4 to 13 fields, in turn", twenty),
  generated("patches", "patch", "8 of 512 fields set", patches),
  generated("nested-cbor", "cbor", "an ID and a nested document", nestedCbor),
  generated("dynamic-fields", "cbor", "an ID and 4 to 8 entries of `@fields`", dynamicFields),
  generated("huge-bytes", "huge", "1 MB of BYTES", (random) =>
    huge("BYTES", () => new Uint8Array(MEGABYTE).map(() => random.below(256))),
  ),
  generated("huge-text", "huge", "1 MB of ASCII text", (random) =>
    huge("STRING", () => random.phrase(ASCII, 200_000, 200_000).slice(0, MEGABYTE)),
  ),
];

function generated(
  name: string,
  kind: Kind,
  about: string,
  make: (random: Random) => Dataset | Dataset[],
): Shape {
  // The clone flattens strings that were built in pieces, which their first reader would pay for.
  return { name, kind, about, load: () => structuredClone([make(new Random())].flat()) };
}

function dataset(types: Record<string, string | string[]>, make: (id: number) => Row): Dataset {
  const records = Array.from({ length: DISTINCT_RECORDS }, (_, id) => make(id));
  return { fields: fieldsOf(types), records };
}

function payments(random: Random): Dataset {
  const types = {
    event_id: "UUID",
    id: "UUID",
    revision_id: "U64",
    state: STATES,
    description: "STRING",
    "@fields": "CBOR",
  };
  return dataset(types, (id) => ({
    event_id: random.uuid(),
    id: random.uuid(),
    revision_id: BigInt(id),
    state: random.pick(STATES),
    description: random.phrase(ASCII, 2, 6),
    ...(random.chance(0.25) && {
      "@fields": { channel: random.pick(ASCII), attempt: random.below(5) },
    }),
  }));
}

function posts(random: Random, words: string[], gap: string): Dataset {
  const types = { id: "U32", handle: "STRING", name: "STRING", title: "STRING", body: "STRING" };
  return dataset(types, (id) => ({
    id,
    handle: random.phrase(ASCII, 2, 2, "_"),
    name: random.phrase(words, 2, 2, gap),
    title: random.phrase(words, 2, 7, gap),
    body: random.phrase(words, 5, 40, gap),
  }));
}

/** `width` fields of assorted types, of which each record sets the positions that `set` gives. */
function assorted(random: Random, prefix: string, width: number, set = range): Dataset {
  const columns = range(width).map((at) => {
    const [type, make] = random.pick(SCALARS);
    return { name: `${prefix}${at}`, type, make };
  });
  return dataset(Object.fromEntries(columns.map(({ name, type }) => [name, type])), () =>
    Object.fromEntries(set(width).map((at) => [columns[at]!.name, columns[at]!.make(random)])),
  );
}

function absent(random: Random): Dataset {
  return assorted(random, "field", 12, (width) => range(width).filter(() => random.chance(0.7)));
}

function twenty(random: Random): Dataset[] {
  return range(20).map((kind) => assorted(random, `kind${kind}_`, 4 + (kind % 10)));
}

function patches(random: Random): Dataset {
  return assorted(random, "field", 512, (width) => {
    const positions = new Set<number>();
    while (positions.size < 8) positions.add(random.below(width));
    return [...positions].sort((a, b) => a - b);
  });
}

function requests(random: Random): Dataset {
  const methods = ["GET", "POST", "PUT", "DELETE"];
  const types = {
    service: "STRING",
    release: "U16",
    at: "TIMESTAMP_MS",
    user: "U32",
    method: methods,
    path: "STRING",
    query: "STRING",
    status: "U16",
    error: "STRING",
    sent: "U32",
    seconds: "F64",
    referrer: "STRING",
    cached: "BOOL",
    address: "STRING",
  };
  const log = dataset(types, (id) => ({
    service: "checkout-gateway",
    release: 412,
    at: EPOCH_MS + 37 * id,
    ...(random.chance(0.7) && { user: random.below(5_000_000) }),
    method: random.pick(methods),
    path: `/${random.phrase(ASCII, 1, 4, "/")}`,
    ...(random.chance(0.4) && { query: random.phrase(ASCII, 2, 6, "&") }),
    status: random.pick([200, 200, 200, 304, 404]),
    ...(random.chance(0.1) && { error: random.phrase(ASCII, 3, 9) }),
    sent: random.below(90_000),
    seconds: random.decimal(3),
    ...(random.chance(0.5) && { referrer: `https://${random.pick(ASCII)}.example/` }),
    cached: random.chance(0.3),
    address: random.list(4, 4, () => random.below(256)).join("."),
  }));
  return { ...log, numbers: true };
}

function binary(random: Random): Dataset {
  const bytes = (least: number, most: number): Uint8Array =>
    Uint8Array.from(random.list(least, most, () => random.below(256)));
  const types = { height: "U32", hash: "BYTES", key: "BYTES", payload: "BYTES", final: "BOOL" };
  return dataset(types, (height) => ({
    key: bytes(8, 8),
    final: random.chance(0.9),
    payload: bytes(10, 200),
    height,
    hash: bytes(32, 32),
  }));
}

function wideIntegers(random: Random): Dataset {
  const types = {
    trace: "UUID",
    span: "U64",
    started: "TIMESTAMP_NS",
    logged: "TIMESTAMP_MS",
    balance: "I64",
  };
  return dataset(types, (id) => ({
    trace: random.uuid(),
    span: random.u64(),
    started: BigInt(EPOCH_MS + id) * 1_000_000n + BigInt(random.below(1_000_000)),
    logged: BigInt(EPOCH_MS + id + random.below(1000)),
    balance: BigInt.asIntN(64, random.u64()),
  }));
}

function adaptive(random: Random): Dataset {
  const types = { a: "U16", b: "I16", c: "U32", d: "I32", e: "U32", f: "I32", g: "U64", h: "I64" };
  const unsigned = (bits: number): number => random.below(2 ** (1 + random.below(bits)));
  const signed = (bits: number): number => unsigned(bits - 1) - unsigned(bits - 1);
  const counters = dataset(types, () => ({
    a: unsigned(16),
    b: signed(16),
    c: unsigned(32),
    d: signed(32),
    e: unsigned(12),
    f: signed(12),
    g: unsigned(32) * unsigned(12),
    h: signed(32),
  }));
  return { ...counters, adaptive: true, numbers: true };
}

function dictionaries(random: Random): Dataset {
  const entries = (length: number): string[] =>
    range(length).map((id) => `${random.phrase(ASCII, 1, 2, "_")}_${id}`);
  const choices = { state: STATES, plan: entries(12), country: entries(200), city: entries(2000) };
  return dataset({ id: "U32", ...choices }, (id) => ({
    id,
    state: random.pick(choices.state),
    plan: random.pick(choices.plan),
    country: random.pick(choices.country),
    city: random.pick(choices.city),
  }));
}

function arrays(random: Random): Dataset {
  const types = { id: "U32", readings: "ARRAY<F64>", counts: "ARRAY<I32>", tags: "ARRAY<STRING>" };
  return dataset(types, (id) => ({
    id,
    readings: random.list(4, 16, () => random.decimal(100)),
    counts: random.list(0, 16, () => random.below(100_000)),
    tags: random.list(0, 5, () => random.pick(ASCII)),
  }));
}

function nestedCbor(random: Random): Dataset {
  return dataset({ id: "U32", order: "CBOR" }, (id) => ({
    id,
    order: {
      customer: { name: random.phrase(ASCII, 2, 2), member: random.chance(0.5) },
      items: random.list(1, 3, () => ({
        product: random.pick(ASCII),
        quantity: 1 + random.below(9),
        price: random.decimal(200),
      })),
      note: random.chance(0.5) ? random.phrase(ASCII, 2, 6) : null,
    },
  }));
}

function dynamicFields(random: Random): Dataset {
  const entry = (): [string, unknown] => [random.pick(ASCII), random.pick(SCALARS)[1](random)];
  return dataset({ id: "U32", "@fields": "CBOR" }, (id) => ({
    id,
    "@fields": Object.fromEntries(random.list(4, 8, entry)),
  }));
}

function huge(type: string, make: () => unknown): Dataset {
  return { fields: fieldsOf({ value: type }), records: range(4).map(() => ({ value: make() })) };
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
