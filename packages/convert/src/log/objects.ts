import { PilError } from "@pilpack/core";

/** The most levels that CBOR may have. It also ends an object that holds itself. */
const MAX_DEPTH = 64;

/** A program's object as a line of JSON. What JSON would lose is spelt out, or refused. */
export function lineOf(record: object): string {
  const text = jsonOf(record, []);
  if (text?.startsWith("{")) return `${text}\n`;
  throw new PilError("invalid", "argument", "Expected an object to write as a record");
}

function jsonOf(given: unknown, path: readonly string[]): string | undefined {
  const refuse = (detail: string): never => {
    throw new PilError("invalid", "value", detail, { field: path.slice(0, 8).join(".") });
  };
  if (given instanceof Date && Number.isNaN(+given)) refuse("The Date is invalid");
  if (given instanceof Uint8Array) return `"${Buffer.from(given).toString("base64")}"`;
  const toJSON = (given as { toJSON?: unknown } | null | undefined)?.toJSON;
  const value: unknown = typeof toJSON === "function" ? toJSON.call(given) : given;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (path.length >= MAX_DEPTH) refuse(`The object holds itself, or is over ${MAX_DEPTH} deep`);
  if (Array.isArray(value))
    return `[${Array.from(value, (item, at) => jsonOf(item, [...path, String(at)]) ?? "null").join()}]`;

  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const isError = value instanceof Error || kind === "Error";
  if (kind !== "Object" && !isError) refuse(`A ${kind} has no form in JSON`);
  const hidden = isError ? ["name", "message", "stack", "cause", "errors"] : [];
  const members = [...new Set([...hidden, ...Object.keys(value)])].flatMap((key) => {
    const text = jsonOf((value as Record<string, unknown>)[key], [...path, key]);
    return text === undefined ? [] : `${JSON.stringify(key)}:${text}`;
  });
  return `{${members.join()}}`;
}
