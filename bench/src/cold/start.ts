import type { Schema } from "avsc";
import type { INamespace } from "protobufjs";
import type { DefinitionDocument } from "@pilpack/core";
import { assertSame } from "../cells/same.js";
import type { Row } from "../shapes/shape.js";

/** A library's schema, one record in its format, and the fields of that record that hold a value. */
export interface Start {
  library: keyof typeof LIBRARIES;
  schema: unknown;
  bytes: number[];
  expected: Row;
}

/** Nanoseconds to load the library, and then to read the schema and decode one record. */
export interface StartTimes {
  load: number;
  first: number;
}

type FirstDecode = (schema: never, bytes: Uint8Array) => unknown;

const LIBRARIES = {
  async pilpack(): Promise<FirstDecode> {
    const { define } = await import("@pilpack/core");
    return (schema: DefinitionDocument, bytes) =>
      define(schema, { timestamps: "number" }).decode(bytes);
  },
  async avsc(): Promise<FirstDecode> {
    const { Buffer } = await import("buffer");
    const { Type } = (await import("avsc/etc/browser/avsc-types.js")).default;
    return (schema: Schema, bytes) =>
      Type.forSchema(schema).fromBuffer(Buffer.from(bytes.buffer)) as unknown;
  },
  async "avsc 6"(): Promise<FirstDecode> {
    const { Type } = (await import("avsc6/etc/browser/avsc-types.js")).default;
    return (schema: Schema, bytes) => Type.forSchema(schema).fromBuffer(bytes as Buffer) as unknown;
  },
  async protobufjs(): Promise<FirstDecode> {
    const { Root } = (await import("protobufjs/light.js")).default;
    return (schema: INamespace, bytes) => Root.fromJSON(schema).lookupType("Row").decode(bytes);
  },
};

/** Times a library's first moments in a process that has run none of its code. */
export async function perform({ library, schema, bytes, expected }: Start): Promise<StartTimes> {
  const input = Uint8Array.from(bytes);
  const start = performance.now();
  const firstDecode = await LIBRARIES[library]();
  const loaded = performance.now();
  const record = firstDecode(schema as never, input) as Row;
  const done = performance.now();
  for (const [name, value] of Object.entries(expected)) assertSame(record[name], value);
  return { load: (loaded - start) * 1e6, first: (done - loaded) * 1e6 };
}
