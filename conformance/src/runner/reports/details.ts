import { escapeLine } from "@pilpack/core/escape";
import type { Mismatch } from "../../checks/difference.js";
import type { Json } from "../../protocol.js";
import type { Outcome } from "../summary.js";

/** How many bytes are shown in a row, and how many characters of any other value. */
const SHOWN_BYTES = 24;
const SHOWN_CHARACTERS = 300;

/** Why a check did not pass, in lines that are safe for a terminal. */
export function detailsOf({ case: given, mismatch }: Outcome): string[] {
  const basis = given.basis === "ruling" ? ", a ruling" : "";
  const lines = [
    `${given.description} (${given.section}${basis})`,
    ...(mismatch?.message.split("\n") ?? []),
    ...(given.bytes && !mismatch?.bytes ? [label("bytes") + rowOf(given.bytes, 0)] : []),
    ...(mismatch ? comparison(mismatch) : []),
  ];
  return lines.map(escapeLine);
}

function comparison({ expected, actual, bytes }: Mismatch): string[] {
  if (bytes) return byteComparison(expected as string, actual as string);
  return Object.entries({ expected, actual }).flatMap(([name, value]) =>
    value === undefined ? [] : [label(name) + shortened(value)],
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

function shortened(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

function label(name: string): string {
  return name.padEnd(10);
}
