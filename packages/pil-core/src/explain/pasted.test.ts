import { expect, test } from "vitest";
import { parsePastedBytes, readPasted } from "./pasted.js";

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
  "0000   b0 01 02 00 4f 4b",
  "0030   b0 01 02 00 4f 4b                                 ....OK\r\n",
  "0000   b0 01 02 00   ab\n0004   4f 4b         cd\n",
  "000000 b0 01 02 00 4f 4b\n000006\n",
  "000000 b0 01 02 00 4f 4b  >....OK<\n000006\n",
  "0000 b0 01 02 00\n0004 4f 4b\n",
  "\t0x0000:  b001 0200 4f4b   ....OK\n",
  "$ xxd frame.pil\n00000000: b001 0200 4f4b  ....OK\n$ ",
  "(env) me@box:~/data$ od -Ax -tx1 f\n000000 b0 01 02 00 4f 4b\n000006\nme@box:~/data$",
  "me@box data % base64 frame.pil\nsAECAE9L\n",
  "unsigned char f_pil[] = {\n  0xb0, 0x01, 0x02, 0x00, 0x4f, 0x4b\n};\nunsigned int f_pil_len = 6;\n",
  "const frame = new Uint8Array([176, 1, 2, 0, 79, 75]);",
  "new Uint8Array([0xb0, 1, 2, 0, 79, /* K */ 75]);",
  'Buffer.from("b00102004f4b", "hex")',
  "B0\u00a001\u00a002\u202f00\u20094F\u00a04B",
  "00000000:\u00a0b001\u00a00200\u00a04f4b\u00a0\u00a0....OK",
  "bytes([176, 1, 2, 0, 79, 75])",
  "bytes.fromhex('b00102004f4b')",
  "bytearray(b'\\xb0\\x01\\x02\\x00OK')",
  "frame := []uint8{0xb0, 0x1, 0x2, 0x0, 0x4f, 0x4b}",
  "[6]byte{176, 1, 2, 0, 79, 75}",
  "let frame: [u8; 6] = [176u8, 1, 2, 0, 79, 75];",
  "&[0xb0_u8, 0x01, 0x02, 0x00, 0x4f, 0x4b].to_vec()",
  "vec![\n    176,\n    1,\n    2,\n    0,\n    79,\n    75,\n]",
  "[b0, 1, 2, 0, 4f, 4b]",
  'b"\\xb0\\x01\\x02\\0OK"',
  "new byte[] {-80, 1, 2, 0, 79, 75}",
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

test("a dump's lines are read past the gap in their middle, with offsets in any base", () => {
  const half = "00 01 02 03 04 05 06 07";
  for (const [first, second] of [
    ["00000000", "00000010"],
    ["0000000", "0000020"],
  ])
    expect(parsePastedBytes(`${first}  ${half}  ${half}  |ab cd|\n${second}  08\n`)).toHaveLength(
      17,
    );
});

test.each([
  ["CAEAAAAAAAAA", "base64", 9, "digits", 6],
  ["DEADBEEF", "digits", 4, "base64", 6],
  ["0000   b0 01", "dump", 2, "digits", 4],
  ["0000 b0 01", "digits", 4, "dump", 2],
  ["[10, 20]", "decimal", 2, "digits", 2],
])(
  "%j is taken for %s, and can be read otherwise",
  (text, spelling, length, other, otherLength) => {
    expect(readPasted(text)).toMatchObject({ spelling, bytes: { length } });
    expect(readPasted(text, other)).toMatchObject({
      spelling: other,
      bytes: { length: otherLength },
    });
  },
);

test.each([
  ["0000   b0 01\n0010   02", 13, "bytes are missing"],
  ["000000 01b0 0002\n000004", 7, "may be swapped"],
  ["vec![0; 6]", 6, "repeats"],
  ["B0 01\n02 0O", 10, 'Line 2, column 5: Expected a hex digit, found "O"'],
  ["b00102004g4b", 9, 'found "g"'],
  ["B0 1 02", 3, "no partner"],
  ["[176, 256]", 6, "0 to 255"],
  ["sAEC!E9L", 4, 'Expected base64, found "!"'],
  ["4AAAQD8CAE9L", 4, "if this is base64"],
  ["sAECAE9Lx", 8, "too many or too few"],
  ["<Buffer b0 01 ... 50 more bytes>", 14, 'found "."'],
  ["00000000  b0 01  |..|\n*\n00000020", 22, "dump with -v"],
])("the fault in %j is at character %i", (text, offset, message) => {
  expect(() => parsePastedBytes(text)).toThrow(message);
  expect(() => parsePastedBytes(text)).toThrow(expect.objectContaining({ offset }));
});
