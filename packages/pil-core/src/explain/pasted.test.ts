import { expect, test } from "vitest";
import { parsePastedBytes } from "./pasted.js";

const FRAME = Uint8Array.of(0xb0, 0x01, 0x02, 0x00, 0x4f, 0x4b);

test.each([
  "B0 01 02 00 4F 4B",
  "b00102004f4b\n",
  "\ufeffb001\r\n0200\r\n4f4b\r\n",
  "0xB00102004F4B",
  '"b00102004f4b"',
  "B0 | 01 | 02 00 | 4F 4B",
  "b0:01:02:00:4f:4b",
  "B0-01-02-00-4F-4B",
  "[0xb0, 0x1, 0x2, 0x0, 0x4f, 0x4b]",
  "[]byte{0xb0, 0x1, 0x2, 0x0, 0x4f, 0x4b}",
  "[b0, 01, 02, 00, 4f, 4b]",
  "\\xb0\\x01\\x02\\x00\\x4f\\x4b",
  "<Buffer b0 01 02 00 4f 4b>",
  "h'b00102004f4b'",
  "Uint8Array(6) [ 176, 1, 2, 0, 79, 75 ]",
  "new Uint8Array([176, 1, 2, 0, 79, 75])",
  "[176 1 2 0 79 75]",
  "b'\\xb0\\x01\\x02\\x00OK'",
  "00000000: b001 0200 4f4b                           ....OK\n",
  "00000000  b0 01 02 00 4f 4b                                 |....OK|\n00000006\n",
  "0000000 b0 01 02 00 4f 4b\n0000006\n",
  "# a frame\n\x1b[36mB0\x1b[39m  # mask\n01 02 00 // ID and end\n4F 4B # 'OK'",
  "sAECAE9L",
  '"sAEC\nAE9L"\n',
])("%j is the frame", (text) => expect(parsePastedBytes(text)).toEqual(FRAME));

test("base64 may use either alphabet, with or without padding", () => {
  for (const text of ["/+8=", "/+8", "_-8=", "_-8"]) {
    expect(parsePastedBytes(text, "base64")).toEqual(Uint8Array.of(0xff, 0xef));
  }
  expect(parsePastedBytes("//8=")).toEqual(Uint8Array.of(0xff, 0xff));
});

test("text that could be either is hex, unless the caller says base64", () => {
  expect(parsePastedBytes("AAAA")).toEqual(Uint8Array.of(0xaa, 0xaa));
  expect(parsePastedBytes("AAAA", "base64")).toEqual(Uint8Array.of(0, 0, 0));
  expect(parsePastedBytes("gAAAAAAAAAAA")).toHaveLength(9);
});

test.each([
  ["B0 01\n02 0O", 10, 'Line 2, column 5: Expected a hex digit, found "O"'],
  ["b00102004g4b", 9, 'found "g"'],
  ["B0 1 02", 3, "no partner"],
  ["[176, 256]", 6, "0 to 255"],
  ["sAEC!E9L", 4, 'Expected base64, found "!"'],
  ["sAECAE9Lx", 8, "too many or too few"],
  ["<Buffer b0 01 ... 50 more bytes>", 14, 'found "."'],
  ["00000000  b0 01  |..|\n*\n00000020", 22, "dump with -v"],
])("the fault in %j is at character %i", (text, offset, message) => {
  expect(() => parsePastedBytes(text)).toThrow(message);
  expect(() => parsePastedBytes(text)).toThrow(expect.objectContaining({ offset }));
});
