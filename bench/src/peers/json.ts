import type { Row } from "../shapes/shape.js";
import { columnsOf, type Column, type Conversion, type Mapping } from "./columns.js";
import { mapped } from "./mapped.js";
import { asBuffer, copyOf, IN_NODE, TARGET, type Peer } from "./peer.js";
import { utf8 } from "./text.js";

const AS_DIGITS: Conversion = { to: String, from: BigInt };

const AS_BASE64: Conversion = IN_NODE
  ? {
      to: (bytes: Uint8Array) => asBuffer(bytes).toString("base64"),
      from: (text: string) => Buffer.from(text, "base64"),
    }
  : {
      to: (bytes: Uint8Array) => bytes.toBase64(),
      from: (text: string) => Uint8Array.fromBase64(text),
    };

/** The runtime's own JSON, to and from UTF-8. */
export const JSON_PEER: Peer = {
  name: "JSON",
  codecFor(dataset) {
    const encodeInto = (value: unknown): number => utf8.write(JSON.stringify(value));
    const encode = (value: unknown): Uint8Array => copyOf(TARGET, encodeInto(value));
    const decode = (bytes: Uint8Array): unknown => JSON.parse(utf8.read(bytes));
    const codec = { encode, encodeInto, decode, encodeAll: encode, decodeAll: decode };
    return mapped(codec, mappingWithoutCodegen(columnsOf(dataset)));
  },
};

function mappingWithoutCodegen(columns: Column[]): Mapping | undefined {
  const converted = columns
    .filter(({ isBigint, type }) => isBigint || type === "BYTES")
    .map(({ name, isBigint }) => ({ name, conversion: isBigint ? AS_DIGITS : AS_BASE64 }));
  if (converted.length === 0) return undefined;

  const convert = (row: Row, way: keyof Conversion): Row => {
    for (const { name, conversion } of converted) row[name] = conversion[way](row[name] as never);
    return row;
  };
  return { to: (record) => convert({ ...record }, "to"), from: (row) => convert(row, "from") };
}
