import { CborRef } from "@pilpack/core";
import { describe, expect, test } from "vitest";
import { checkProfile } from "./check.js";

const hex = (digits) => CborRef.from(Buffer.from(digits, "hex"));
const check = (profile, value) => checkProfile(profile, CborRef.of(value).bytes);
const bytes = (length) => new Uint8Array(length);

// Each row: a profile, values that match it, and values that do not.
const CASES = {
  literals: [
    ['a = "x\\n" / 1 / -0x10 / 0b11', ["x\n", 1, -16, 3], ["x", 2, hex("f93c00")]],
    ["a = 1.0 / 1e3", [hex("f93c00"), hex("f963d0")], [1, 1000]],
    ["a = h'00 00' / 'hi' / b64'AAAA'", [bytes(2), Buffer.from("hi"), bytes(3)], ["hi", bytes(1)]],
  ],
  ranges: [
    ["a = 1..3", [1, 3], [0, 4, 1.5, "2"]],
    ["a = 1...3", [1, 2], [3]],
    ["a = low .. high\nlow = -1.0\nhigh = 0.5", [0.5, -0.25], [0, 0.75, NaN]],
    ["a = 0..18446744073709551614", [2n ** 64n - 2n], [2n ** 64n - 1n]],
  ],
  prelude: [
    ["a = uint", [0, 2n ** 64n - 1n], [-1, 0.5, hex("c24101")]],
    ["a = nint / bool / nil", [-1, true, null], [0, undefined]],
    ["a = integer", [1, hex("c24101"), hex("c34101")], [hex("c201")]],
    ["a = float16", [0.5, hex("fb3fe0000000000000"), Infinity], [0.1, 2049.5, 1]],
    [
      "a = uri / time / decfrac",
      [hex("d8206161"), hex("c101"), hex("c4822101")],
      ["a", hex("c001")],
    ],
    ["a = tstr", ["", hex("7f61616162ff")], [bytes(0)]],
  ],
  arrays: [
    ["a = [int, ? tstr]", [[1], [1, "x"]], [[], [1, 2], [1, "x", "y"], {}]],
    [
      "a = [2*3 int]",
      [
        [1, 2],
        [1, 2, 3],
      ],
      [[1], [1, 2, 3, 4]],
    ],
    ["a = [+ (name: tstr, age: uint)]", [["a", 1, "b", 2]], [[], ["a"], ["a", 1, "b"]]],
    ["a = [int // int, tstr]", [[1], [1, "x"]], [["x"]]],
    ["a = [* (? int)]", [[], [1, 2]], [["x"]]],
    ["a = [* int, int]", [], [[1], [1, 2]]],
    ["a = [* a] / int", [[[1, [2]], []]], [[["x"]]]],
  ],
  maps: [
    [
      "a = {x: int, ? y: tstr}",
      [{ x: 1 }, { y: "", x: 1 }],
      [{}, { x: 1, y: 1 }, { x: 1, z: 1 }, []],
    ],
    ["a = {+ (0..65535) => uint}", [hex("a10102")], [{}, { 1: 2 }, hex("a11a0001000002")]],
    ["a = {? x: int, * tstr => any}", [{ y: "" }], [{ x: "" }]],
    ['a = {? "x" ^ => int, * tstr => any}', [{ x: 1 }], [{ x: "" }]],
    ['a = {? "x" => int, * tstr => any}', [{ x: "" }], [hex("a10101")]],
    ["a = {? (x: int, y: int), * tstr => any}", [{ x: 1, y: 1 }, {}], [{ x: "", y: 1 }]],
    [
      "a = {g, z: int}\ng = (x: int // x: int, y: int)",
      [
        { x: 1, z: 1 },
        { x: 1, y: 1, z: 1 },
      ],
      [{ y: 1, z: 1 }],
    ],
    ['a = {(k: "n", v: int) // (k: "s", v: tstr)}', [{ k: "s", v: "" }], [{ k: "s", v: 1 }]],
    ["a = {x: int}", [], [hex("a2617801617801")]],
  ],
  "added alternatives": [
    ["a = 1\na /= 2", [1, 2], [3]],
    ["a = {g}\ng //= (x: 1)\ng //= (y: 2)", [{ x: 1 }, { y: 2 }], [{ x: 1, y: 2 }]],
  ],
  ".size": [
    ["a = tstr .size (1..2)", ["a", "é"], ["", "éa", bytes(1)]],
    ["a = bstr .size 16", [bytes(16)], [bytes(15), bytes(17)]],
    ["a = uint .size 2", [0, 65535], [65536, -1]],
  ],
  ".regexp": [
    ['a = tstr .regexp "[a-z_-]+|x\\\\d"', ["a-b_", "x٣"], ["A", "a1", "ax1"]],
    ['a = tstr .regexp "^a$"', ["^a$"], ["a"]],
    ['a = tstr .regexp "[^@].*"', ["a@", "😀"], ["@a", "", "a\nb"]],
    ['a = tstr .regexp "[\\\\w.]+\\\\p{Lu}"', ["é.É"], ["_A"]],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", (profile, matching, failing) => {
    for (const value of matching) expect(check(profile, value)).toBeUndefined();
    for (const value of failing) expect(check(profile, value)).toBeTypeOf("string");
  });
});

test("a mismatch names the deepest place, what stands there, and the line of the profile", () => {
  const profile = 'root = {fields: [+ field]}\nfield = {name: tstr, unit: unit}\nunit = "m" / "s"';
  const field = { name: "a", unit: "m" };
  expect(check(profile, { fields: [field, { name: "b", unit: "kg" }] })).toBe(
    'fields[1].unit: found "kg", expected "m" / "s" (line 3)',
  );
  expect(check(profile, { fields: [{ name: "b" }] })).toBe("fields[0]: no key unit (line 2)");
  expect(check(profile, { fields: [field], x: 1 })).toBe('the key "x" is not allowed here');
});

test.each([
  ["a = b<int>", "generics"],
  ["a = {~b}", "unwrapping"],
  ["a = &(x: 1)", "a choice from a group"],
  ["a = #6.32(tstr)", "tags"],
  ["a = {* $$more}", "sockets"],
  [
    "a = any\nunused = uint .default 1",
    "line 2: this checker does not support the control .default",
  ],
  ["a = bstr .cbor any", "the control .cbor"],
  ['a = tstr .regexp "[a-z-[aeiou]]"', "class subtraction"],
  ["a = 0x1.8p1", "hexadecimal floats"],
  ["a = any / b", "b is not defined"],
  ["a = 1\na = 2", "a is defined twice"],
  ["a = b\nb = a", "is defined as itself"],
  ["a = a / int", "refers to itself without end"],
  ["a = (x: int)", "is a group, where a type is needed"],
  ["a = {int}", "needs a key"],
  ["a = 1..2.0", "mixes an integer with a float"],
  ['a = tstr .regexp "a)|(b"', "is not a regular expression"],
  ["a = {x: int", "expected }, found the end"],
  ["; nothing", "expected the name of a rule"],
])("the profile %j is refused", (profile, message) => {
  expect(() => check(profile, 1)).toThrow(message);
});

test("choices nested 60 deep are judged once each, not 2^60 times", () => {
  const nested = Array.from({ length: 60 }).reduce((inner) => [inner], "x");
  expect(check("a = [a, 1] / [a, 2] / [a] / int", nested)).toMatch(/found "x"/);
});
