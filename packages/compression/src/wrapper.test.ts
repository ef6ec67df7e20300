import { crc32, gunzipSync, gzipSync } from "node:zlib";
import { hasInterop, hex, interop, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { compress, inflate } from "./index.js";
import { pacOf } from "./testing/examples.js";

const pac = pacOf(40);
const refusal = (code) => expect.objectContaining({ name: "PilError", code });

function wrap(member, length = pac.length) {
  const header = Buffer.alloc(16);
  [16 + member.length, 2, length, 40].forEach((word, i) => header.writeUInt32LE(word, 4 * i));
  return Buffer.concat([header, member]);
}

test.runIf(hasInterop)(
  "what Go compressed inflates to Go's PAC, and its later format is named",
  () => {
    const { goWritten, laterFormat } = interop("go-written.json");
    const inflated = (go) => hex(inflate(unhex(go.compressed)));
    expect(inflated(goWritten)).toBe(goWritten.pac);
    expect(() => inflated(laterFormat)).toThrow(refusal("pac-later-format"));
  },
);

test.each([40, 300, 50_000])("%i records come back exactly, in buffers of their own", (count) => {
  const plain = pacOf(count);
  const compressed = compress(plain);
  for (const bytes of [compressed, inflate(compressed)])
    expect(bytes.buffer.byteLength).toBe(bytes.length);
  expect(gunzipSync(compressed.subarray(16)).equals(plain)).toBe(true);
  expect(Buffer.compare(inflate(compressed), plain)).toBe(0);
});

test("a plain PAC passes through, and is kept where gzip does not help", () => {
  const empty = pacOf(0);
  expect(compress(empty)).toBe(empty);
  expect(compress(pac, { level: 0 })).toBe(pac);
  expect(inflate(pac)).toBe(pac);
  expect(compress(pacOf(5000), { level: 9 }).length).toBeLessThan(
    compress(pacOf(5000), { level: 1 }).length,
  );
});

test("compress takes one plain PAC and a level from 0 to 9", () => {
  expect(() => compress(compress(pac))).toThrow(refusal("pac-compressed"));
  expect(() => compress(pac.subarray(0, -1))).toThrow(refusal("pac-truncated"));
  expect(() => compress(pac, { level: 10 })).toThrow(refusal("argument"));
});

test("every optional gzip header field is read, and none may overrun", () => {
  const member = gzipSync(pac);
  const header = Buffer.concat([member.subarray(0, 10), Buffer.from("\x02\0\0\0name\0comment\0")]);
  header[3] = 0x1f;
  const check = Buffer.alloc(2);
  check.writeUInt16LE(crc32(header) & 0xffff);
  const whole = Buffer.concat([header, check, member.subarray(10)]);
  expect(inflate(wrap(whole))).toEqual(pac);
  for (let length = 1; length < whole.length; length++) {
    expect(() => inflate(wrap(whole.subarray(0, length)))).toThrow(
      expect.objectContaining({ kind: "malformed" }),
    );
  }
});

test("no damage to one byte gives other bytes or another exception", () => {
  const compressed = compress(pac);
  for (let at = 0; at < compressed.length; at++) {
    let outcome;
    try {
      outcome = Buffer.compare(inflate(compressed.with(at, compressed[at] ^ 0x21)), pac) === 0;
    } catch (error) {
      outcome = error.name === "PilError";
    }
    expect(outcome).toBe(true);
  }
});

test("claims and bombs are refused without being inflated", () => {
  expect(() => inflate(wrap(gzipSync(pac), 2 ** 32 - 1))).toThrow(refusal("pac-limit"));
  expect(() => inflate(wrap(gzipSync(pac), 200e6))).toThrow(refusal("wrapper-mismatch"));
  expect(() => inflate(wrap(gzipSync(Buffer.alloc(5e7))))).toThrow(refusal("wrapper-gzip"));
  expect(inflate(compress(pac), { maxPacBytes: pac.length })).toEqual(pac);
  expect(() => inflate(compress(pac), { maxPacBytes: pac.length - 1 })).toThrow(
    refusal("pac-limit"),
  );
});
