import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fromPayload, toPayload } from "./link.js";

const packed = (value) => deflateSync(JSON.stringify(value)).toString("base64url");

test("a file and a CBOR Definition survive byte for byte", async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const shared = {
    input: { file: new File([bytes], "é.pac") },
    definition: { cbor: bytes },
    settings: { pac: 2 },
  };
  const { input, ...rest } = await fromPayload(await toPayload(shared));
  expect([input.file.name, new Uint8Array(await input.file.arrayBuffer())]).toEqual([
    "é.pac",
    bytes,
  ]);
  expect(rest).toEqual({ definition: { cbor: bytes }, settings: { pac: 2 } });
});

test("what no address could hold is refused", async () => {
  const input = { file: new File([randomBytes(1 << 20)], "noise") };
  await expect(toPayload({ input, settings: {} })).rejects.toThrow(/too large for a link/);
});

test.each([
  ["cut short", packed({ text: "B0 01 02 00 4F 4B" }).slice(0, -4)],
  ["not base64", "%%%"],
  ["of the wrong shape", packed({ text: ["B0"] })],
  ["null", packed(null)],
  ["a bomb", packed({ text: " ".repeat(9 << 20) })],
])("a link that is %s is called damaged", async (_, payload) => {
  await expect(fromPayload(payload)).rejects.toThrow(/link is damaged/);
});
