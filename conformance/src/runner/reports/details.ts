import { escapeLine } from "@pilpack/core/escape";
import { definitionAt } from "../../adapters/definition-cache.js";
import type { Mismatch } from "../../checks/difference.js";
import type { JsonObject } from "../../protocol.js";
import type { Outcome } from "../summary.js";

/** How many bytes are shown around a difference. */
const SHOWN_BYTES = 24;
/** Values are shown whole up to this many characters. Only the cases about size have more. */
const SHOWN_CHARACTERS = 4000;

/** Why a check did not pass and what it was given, in lines that are safe for a terminal. */
export function detailsOf(outcome: Outcome): string[] {
  const { case: given, mismatch } = outcome;
  const ruling = given.restsOn ? `a ruling on ${given.restsOn.join(" and ")}` : "a ruling";
  const lines = [
    `${given.description} (${given.section}${given.basis === "ruling" ? `, ${ruling}` : ""})`,
    ...(mismatch ? [...mismatch.message.split("\n"), ...comparison(mismatch)] : []),
    ...remarksOf(outcome),
    ...inputOf(outcome),
  ];
  return lines.map(escapeLine);
}

/** The other keys of an answer, which is where an implementation can say what it saw. */
function remarksOf({ answer, check, mismatch }: Outcome): string[] {
  if (!answer || mismatch?.actual === answer) return [];
  const others = Object.entries(answer).filter(([key]) => key !== "id" && key !== check.gives);
  return others.length === 0 ? [] : [label("also said") + shown(Object.fromEntries(others))];
}

function inputOf({ case: given, check }: Outcome): string[] {
  const { op, definition, ...input } = check.request(given.pack?.name ?? "") as JsonObject;
  const described = typeof definition === "string" ? layoutOf(definition) : undefined;
  return Object.entries({
    op,
    definition: described,
    ...input,
    files: given.pack && Object.keys(given.pack.files),
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => label(name) + (typeof value === "string" ? cut(value) : shown(value)));
}

function layoutOf(definition: string): string {
  const { fields, adaptiveIntegers } = definitionAt({ definition });
  const policy = adaptiveIntegers === "none" ? "" : `; adaptive_integers ${adaptiveIntegers}`;
  const listed = fields.map(
    ({ name, type, values }) =>
      `${JSON.stringify(name)} ${type}${values?.length ? ` ${JSON.stringify(values)}` : ""}`,
  );
  return listed.join(", ") + policy;
}

function comparison({ expected, actual, bytes }: Mismatch): string[] {
  if (bytes) return byteComparison(expected as string, actual as string);
  return Object.entries({ expected, actual }).flatMap(([name, value]) =>
    value === undefined ? [] : [label(name) + shown(value)],
  );
}

/** Two rows of bytes around their first difference, with a mark below it. */
function byteComparison(expected: string, actual: string): string[] {
  let digit = 0;
  while (digit < expected.length && expected[digit] === actual[digit]) digit++;
  const at = digit >> 1;
  const from = at < SHOWN_BYTES ? 0 : at - SHOWN_BYTES / 2;
  const column = (at - from) * 3 + (from > 0 ? 2 : 0);
  return [
    label("expected") + rowOf(expected, from),
    label("actual") + rowOf(actual, from),
    `${label("")}${" ".repeat(column)}^^ byte ${at}`,
  ];
}

function rowOf(hex: string, from: number): string {
  const end = (from + SHOWN_BYTES) * 2;
  const bytes = hex.slice(from * 2, end).replace(/..(?!$)/g, "$& ");
  return `${from > 0 ? "… " : ""}${bytes}${hex.length > end ? ` … (${hex.length / 2} bytes)` : ""}`;
}

function shown(value: unknown): string {
  return cut(JSON.stringify(value));
}

function cut(text: string): string {
  if (text.length <= SHOWN_CHARACTERS) return text;
  return `${text.slice(0, 200)}… (${text.length} characters; --requests prints an input whole)`;
}

/** The first column of a line of details. */
export function label(name: string): string {
  return `${name} `.padEnd(11);
}
