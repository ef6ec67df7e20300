import { gzipSync } from "node:zlib";
import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { expect, test } from "vitest";
import { purposeOf } from "./purpose.js";

const document = { pil: 0, definition: "d", version: 0, fields: [{ name: "a", type: "U8" }] };
const definition = define(document);
const json = JSON.stringify(document);

test.each([
  ["a.txt", "id,name\n1,x\n", "records", "a table"],
  ["a.csv", "10,20\n30,40\n", "records", "a table"],
  ["names", "name\nAnna\nOtto\n", "records", "a table"],
  ["a.csv.gz", gzipSync("id,name\n1,x\n"), "records", "a table"],
  ["a.jsonl", `${json}\n${json}\n`, "records", "JSON"],
  ["a.txt", "b0 01\n02 0O\n", "bytes", "bytes"],
  ["a.txt", Buffer.from("\ufeffb0 01\r\n02 00\r\n", "utf16le"), "bytes", "bytes"],
  ["a.json", JSON.stringify({ name: "é".repeat(9000), first_mes: "" }), "import", "card"],
  ["a.json", '[{"current_node":"a","mapping":{', "import", "export"],
  ["a.b64", "sAECAE9L\n", "bytes", "bytes"],
  ["a.pac.gz", gzipSync(pack(definition, [{ a: 1 }])), "bytes", "a PAC"],
  ["a", definition.encode({ a: 1 }), "bytes", "bytes"],
  ["a", json, "definition-json", "Definition"],
  ["a.cbor", definition.bytes, "definition-cbor", "Definition"],
  ["a.json", json.slice(0, 20), undefined, "cut short"],
  ["a.json", json.slice(0, -1), undefined, "cut short"],
  ["a.cbor", definition.bytes.subarray(0, -3), undefined, "cut short"],
  ["a.json", JSON.stringify({ ...document, pil: undefined }), undefined, '"pil"'],
  ["a.xlsx", "PK\x03\x04", undefined, "workbook"],
  ["a.csv", "", undefined, "empty"],
])("%s (%#) is told for what it is", async (name, content, purpose, what) => {
  const found = await purposeOf(new File([content], name));
  expect([found.purpose, found.what]).toEqual([purpose, expect.stringContaining(what)]);
});
