import { expect, test } from "vitest";
import { mergeLines } from "./lines.js";

/** Lines are written as letters, and a clash comes out as "!". */
function merged(base, a, b, isSure = true) {
  const text = (letters) => [...letters].map((letter) => `${letter.trim()}\n`).join("");
  const results = [
    [a, b],
    [b, a],
  ].map((sides) => {
    let isClash = false;
    const result = mergeLines(
      sides.map(text),
      { text: text(base), isSure },
      () => ((isClash = true), "ours"),
    );
    return isClash ? "!" : result.replace(/(.*)\n/g, (_, line) => line || " ");
  });
  expect(results[0]).toBe(results[1]);
  return results[0];
}

test.each([
  ["abc", "abcx", "abcy", "abcxy"],
  ["abc", "Abc", "abC", "AbC"],
  ["abc", "aBc", "abC", "aBC"],
  ["abc", "abC", "abcy", "abCy"],
  ["abc", "ac", "abcy", "acy"],
  ["abc", "abCx", "abCy", "abCxy"],
  ["abc", "abcx", "abcxy", "abcxy"],
  ["a", "a x", "a y", "a x y"],
  ["abc", "aBc", "aXc", "!"],
  ["abc", "ac", "aXc", "!"],
  ["abc", "a", "abxc", "!"],
])("%j, changed to %j and to %j, gives %j", (base, a, b, expected) => {
  expect(merged(base, a, b)).toBe(expected);
});

test.each([
  ["", "xab", "aby", "xaby"],
  ["", "abx", "aby", "!"],
  ["ab", "Abx", "abx", "Abx"],
])("against the doubtful %j, %j and %j give %j", (base, a, b, expected) => {
  expect(merged(base, a, b, false)).toBe(expected);
});

test("line ends and a byte-order mark are no change, and stay", () => {
  const sides = ["\uFEFFa\r\nb\r\nx", "a\nb\ny"];
  expect(mergeLines(sides, { text: "a\nb", isSure: true }, null)).toBe("\uFEFFa\nb\ny\r\nx");
});
