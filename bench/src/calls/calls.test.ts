import { describe, expect, test } from "vitest";
import { datasetOf } from "../data/dataset.js";
import { DATA_NAMES, HEADLINE_DATA, parseData, readData } from "../data/datasets.js";
import { TARGET } from "../peers/codec.js";
import { CALLS } from "./calls.js";
import { codecFor } from "./pilpack.js";
import { PEERS } from "./time-calls.js";

function runAndCheck(call, codec, records, field) {
  const job = CALLS[call].jobsOf(codec, field)(records);
  job.check(job.call(job.input));
}

test.each(DATA_NAMES)("every contender passes its checks on %s", { timeout: 60_000 }, (data) => {
  const dataset = parseData(data, readData(data));
  const number = dataset.fields.findLast(({ type }) => /^(U8|U16|U32|F64)$/.test(type));
  const calls = Object.keys(CALLS).filter((call) => number || !/view|readColumns/.test(call));
  const peers = PEERS.map((peer) => peer.codecFor(dataset)).filter(Boolean);
  expect(peers.length).toBeGreaterThanOrEqual(HEADLINE_DATA.includes(data) ? PEERS.length : 6);
  for (const codec of [codecFor(dataset, TARGET), ...peers]) {
    for (const call of calls) runAndCheck(call, codec, dataset.records.slice(0, 20), number?.name);
  }
});

test("a file of one's own gets names and types that every peer can take", () => {
  const { fields } = parseData("own.jsonl", '{"a b":-200,"2":[1.5]}\r\n\r\n{"a b":null,"c":{}}\n');
  expect(fields).toMatchObject([
    { name: "_2", type: "ARRAY<F64>", hasAbsent: true },
    { name: "a_b", type: "I16", hasNull: true },
    { name: "c", type: "CBOR" },
  ]);
});

describe("the checks refuse", () => {
  const records = [{ value: Uint8Array.of(1, 2, 3) }];
  const codec = codecFor(datasetOf(records, { value: "BYTES" }), TARGET);

  test.each([
    ["a decoder that borrows", "decode", (bytes) => ({ value: bytes.subarray(-3) }), ".value[0]"],
    ["a decoder that loses a record", "decodeAll", () => [], "not the expected value"],
    [
      "an encoder that shares its buffer",
      "encodeAll",
      () => new Uint8Array(9).subarray(1),
      "share",
    ],
  ])("%s", (_, call, faulty, message) => {
    expect(() => runAndCheck(call, { ...codec, [call]: faulty }, records)).toThrow(message);
  });
});
