import { expect, test } from "vitest";
import { escapeLine, escapeText } from "./escape.js";

test("escape sequences, C1 controls and direction overrides become visible", () => {
  expect(escapeText("\x1b[2J\x9b\x7f\u202e")).toBe("\\u001b[2J\\u009b\\u007f\\u202e");
});

test("prose keeps tabs and line ends, but not a carriage return that would overwrite a line", () => {
  expect(escapeText("a\tb\r\nc\nd\re")).toBe("a\tb\r\nc\nd\\u000de");
});

test("a single line keeps no line end", () => {
  expect(escapeLine("a\nb\t")).toBe("a\\u000ab\\u0009");
});

test("escaped JSON has the same value", () => {
  const value = { "\u009b": "é 日本 👩‍🔬 \u2028\u202e" };
  expect(JSON.parse(escapeText(JSON.stringify(value)))).toEqual(value);
});
