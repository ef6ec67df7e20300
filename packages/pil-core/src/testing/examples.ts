import { unhex } from "@pilpack/testing";
import { define } from "../index.js";

/** A document from `{ name: type }`, where a list in place of a type is a dictionary. */
export function documentOf(types, policy) {
  const fields = (Array.isArray(types) ? types : Object.entries(types)).map(([name, type]) =>
    Array.isArray(type) ? { name, type: "STRING", values: type } : { name, type },
  );
  return { pil: policy ? 1 : 0, definition: "test", version: 0, adaptive_integers: policy, fields };
}

/** Its Definition, which generates code at once. */
export const definitionOf = (types, options, policy) =>
  define(documentOf(types, policy), { codegen: true, ...options });

/** A Definition with the one field `x`. */
export const single = (type, options) => definitionOf({ x: type }, options);

/** The frame of a one-field Definition whose OFFSET value is these bytes. */
export function offsetFrame(value) {
  const bytes = typeof value === "string" ? unhex(value) : value;
  const end = Buffer.alloc(bytes.length < 0xffff ? 2 : 6, 0xff);
  if (end.length === 2) end.writeUInt16LE(bytes.length);
  else end.writeUInt32LE(bytes.length, 2);
  return new Uint8Array(Buffer.concat([Uint8Array.of(0xc0), end, bytes]));
}

/** The same as `definitionOf`, but `nested`, and of any version. */
export const nestedOf = (types, options, policy, version = 0) =>
  define({ ...documentOf(types, policy), version, nested: true }, { codegen: true, ...options });
