import type { FieldDescription } from "@pilpack/core";
import { definitionAt } from "../adapters/definition-cache.js";
import type { Case } from "../cases/case.js";
import { elementOf } from "../notation.js";
import { isList, isObject, type Json } from "../protocol.js";
import type { Outcome } from "./summary.js";

const GZIP_FLAGS = ["FTEXT", "FHCRC", "FEXTRA", "FNAME", "FCOMMENT"];

/** What a check of valid input has that a bug might depend on, each worded to follow "on". */
export function traitsOf({ case: given, check }: Outcome): string[] {
  const doing = check.direction === "read" ? "reading" : "writing";
  const traits = [...new Set(ofCase(given))];
  return [
    ...traits.flatMap((trait) => [`${doing} ${trait}`, trait]),
    check.request("").op,
    given.id.slice(0, given.id.lastIndexOf("/")),
  ];
}

function* ofCase(given: Case): Generator<string> {
  yield* given.restsOn ?? [];
  if (given.source !== undefined) yield "a PAC with a source";
  if (given.area === "compression") yield* ofGzipHeader(given.bytes ?? "");
  if (given.definition === undefined) return;
  const { fields, adaptiveIntegers } = definitionAt({ definition: given.definition });
  for (const record of [given.record, given.after, ...(given.records ?? [])]) {
    for (const field of fields) {
      if (!record || !Object.hasOwn(record, field.name)) continue;
      yield* ofField(field, record[field.name]!, adaptiveIntegers !== "none");
    }
  }
}

/** The flags of the gzip member that follows a wrapper's 16 bytes. */
function ofGzipHeader(wrapper: string): string[] {
  const flags = parseInt(/^.{32}1f8b08(..)/.exec(wrapper)?.[1] ?? "0", 16);
  return GZIP_FLAGS.filter((_, bit) => (flags >> bit) & 1).map(
    (name) => `a gzip header with ${name}`,
  );
}

function* ofField(
  { name, type, values }: FieldDescription,
  value: Json,
  isAdaptive: boolean,
): Generator<string> {
  if (value === null) {
    yield "NULL";
    return;
  }
  if (name === "@fields") yield name;
  if (values?.length) yield isObject(value) ? "a literal" : "a dictionary ID";
  if (isList(value)) yield* [type, value.length === 0 ? "an empty array" : "an array"];
  const scalar = elementOf(type) ?? type;
  for (const each of isList(value) ? value : [isObject(value) ? value.literal : value]) {
    for (const trait of ofScalar(scalar, each)) {
      yield trait;
      if (isList(value)) continue;
      yield `${trait} outside an array`;
      if (isAdaptive) yield `${trait} under adaptive integers`;
    }
  }
}

function* ofScalar(type: string, value: Json | undefined): Generator<string> {
  yield type;
  if (/^(I|U|TIMESTAMP_)(\d+|.S)$/.test(type)) {
    yield "an integer";
    if (Number(value) < 0) yield* ["a negative integer", `a negative ${type}`];
    if (type.startsWith("TIMESTAMP")) yield "a timestamp";
    if (type.startsWith("TIMESTAMP") && Number(value) < 0) yield "a negative timestamp";
    if (!Number.isSafeInteger(Number(value))) yield "an integer past 53 bits";
  } else if (type === "F32" || type === "F64") {
    yield typeof value === "string" ? `the float ${value}` : "a float";
  } else if (typeof value === "string") {
    if (value === "") yield "an empty value";
    if (value.length >= 0xffff) yield "a long value";
    if (/\P{ASCII}/u.test(value)) yield "text beyond ASCII";
  }
}
