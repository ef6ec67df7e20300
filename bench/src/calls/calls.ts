import type { Row } from "../data/dataset.js";
import { IN_NODE, pooledBytes, type Codec } from "../peers/codec.js";
import type { Ours } from "./pilpack.js";
import { assertSame } from "./same.js";

/** One call on one input, and the check of its result. */
export interface Job {
  call: (input: never) => unknown;
  input: unknown;
  check: (result: never) => void;
}

export interface Call {
  takesMany?: boolean;
  /** Gives the maker of one codec's jobs. `field` is the number that a partial read takes. */
  jobsOf: (codec: Codec & Partial<Ours>, field: string) => (records: Row[]) => Job;
}

/** What can be timed. A peer that has no such call does the same work by its nearest one. */
export const CALLS = {
  encodeInto: {
    jobsOf:
      (codec) =>
      ([record]) =>
        job(codec.encodeInto, record!, (result) =>
          assertSame(codec.decode(received(codec, pooledBytes(result))), record),
        ),
  },
  encode: {
    jobsOf:
      (codec) =>
      ([record]) =>
        writing(codec, codec.encode, codec.decode, record!),
  },
  decode: {
    jobsOf:
      (codec) =>
      ([record]) =>
        reading(codec, codec.decode, codec.encode(record!), record),
  },
  encodeAll: { takesMany: true, jobsOf: writingMany },
  decodeAll: { takesMany: true, jobsOf: readingMany },
  pack: { takesMany: true, jobsOf: (codec) => writingMany({ ...codec, ...codec.pacs }) },
  unpack: { takesMany: true, jobsOf: (codec) => readingMany({ ...codec, ...codec.pacs }) },
  view: {
    jobsOf(codec, field) {
      const { decode } = codec.only?.(field) ?? codec;
      const get = codec.viewOf?.(field) ?? ((bytes: Uint8Array) => (decode(bytes) as Row)[field]);
      return ([record]) => reading(codec, get, codec.encode(record!), record![field]);
    },
  },
  readColumns: {
    takesMany: true,
    jobsOf(codec, field) {
      const [{ encodeAll }, { decodeAll }] = [codec.pacs ?? codec, codec.only?.(field) ?? codec];
      const column = codec.columnOf?.(field);
      const sum = (bytes: Uint8Array): number =>
        column ? sumColumn(column(bytes)) : sumRows(decodeAll(bytes) as Row[], field);
      return (records) => reading(codec, sum, encodeAll(records), sumRows(records, field));
    },
  },
} satisfies Record<string, Call>;

export type CallName = keyof typeof CALLS;

function writingMany(codec: Codec): (records: Row[]) => Job {
  return (records) => writing(codec, codec.encodeAll, codec.decodeAll, records);
}

function readingMany(codec: Codec): (records: Row[]) => Job {
  return (records) => reading(codec, codec.decodeAll, codec.encodeAll(records), records);
}

function writing<Value>(
  codec: Codec,
  write: (value: Value) => Uint8Array,
  read: Codec["decode"],
  value: Value,
): Job {
  return job(write, value, (bytes) => {
    if (bytes.length !== bytes.buffer.byteLength) throw new Error("the bytes share their buffer");
    assertSame(read(received(codec, bytes)), value);
  });
}

function reading(codec: Codec, read: Codec["decode"], bytes: Uint8Array, expected: unknown): Job {
  const input = received(codec, bytes);
  return job(read, input, (result) => {
    // Comparing while the input is wiped catches a result that borrows from it.
    input.fill(0);
    assertSame(result, expected);
    input.set(bytes);
  });
}

function job<Input, Result>(
  call: (input: Input) => Result,
  input: Input,
  check: (result: Result) => void,
): Job {
  return { call, input, check };
}

/** A copy of some bytes as this runtime's sockets and files deliver them, ready for a codec. */
function received({ asInput }: Codec, bytes: Uint8Array): Uint8Array {
  const copy = IN_NODE ? Buffer.from(bytes) : new Uint8Array(bytes);
  return asInput ? asInput(copy) : copy;
}

function sumRows(rows: Row[], field: string): number {
  let sum = 0;
  for (const row of rows) sum += (row[field] as number | null) ?? 0;
  return sum;
}

function sumColumn(values: ArrayLike<number>): number {
  let sum = 0;
  for (let row = 0; row < values.length; row++) sum += values[row]!;
  return sum;
}
