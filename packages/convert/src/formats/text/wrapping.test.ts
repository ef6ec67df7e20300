import { expect, test } from "vitest";
import { packFiles } from "../../index.js";

const pack = (source, options) => packFiles([source], () => undefined, options);

async function* byteByByte(text) {
  for (const byte of Buffer.from(text)) yield Uint8Array.of(byte);
}

test.each([
  ['// the users\n{"a": 1}\n{"a": 2}\n', "under a comment"],
  ['# one\r\n# two\r\n\r\n[\r\n  {"a": 1}\r\n]', "under a comment"],
  ['/* the\nusers */ [{"a": 1}]', "under a comment"],
  ['```json\n[{"a": 1}]\n```\n', "Markdown fence"],
  ["\n~~~\na,b\n1,2\n~~~\n", "Markdown fence"],
])("%j is refused with its cause, however it arrives", async (text, cause) => {
  for (const source of [new Blob([text]), new File([text], "a.json"), byteByByte(text)])
    await expect(pack(source)).rejects.toThrow(cause);
});

test("so is a fence under a sentence", async () => {
  await expect(pack(new Blob(['Here it is:\n\n```json\n{"a": 1}\n```']))).rejects.toThrow("fence");
});

test.each([
  ["#,name\n1,Ada\n", {}],
  ['answer\n"So:\n```json\n{}\n```"\n', {}],
  ["# n\n{}\n", { from: "csv" }],
])("%j is a table", async (text, options) => {
  expect((await pack(new Blob([text]), options)).records).toBe(1);
});
