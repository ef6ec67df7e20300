import { existsSync, readFileSync } from "node:fs";
import { define, PilError } from "../index.js";

export const hex = (bytes) => Buffer.from(bytes).toString("hex");
export const unhex = (text) => new Uint8Array(Buffer.from(text.replaceAll(" ", ""), "hex"));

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

/** The PilError that `run` throws. Anything else fails the test. */
export function refusalOf(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof PilError) return error;
    throw error;
  }
  throw new Error("Expected a refusal");
}

/** What `run` gives, or all that its PilError says. */
export function outcomeOf(run) {
  try {
    return { value: run() };
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    return { refusal: [error.kind, error.code, error.message] };
  }
}

const INTEROP = new URL("../../../../../shared/interop/", import.meta.url);

/** Other people's test data, which stays outside the repository. */
export const interop = (name) => JSON.parse(readFileSync(new URL(name, INTEROP), "utf8"));

/** Whether that data is beside the checkout. CI requires it; elsewhere its tests are skipped. */
export const hasInterop = Boolean(process.env.PILPACK_REQUIRE_INTEROP) || existsSync(INTEROP);
