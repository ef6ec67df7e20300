import { escapeLine } from "@pilpack/core/escape";

/** A count with its noun: "1 cell", "3,201 cells". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A user's text in quotes, on one line and cut short. */
export function quoted(text: string): string {
  return escapeLine(JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text));
}

/** The first few of a list of names, in quotes. */
export function listed(names: readonly string[], most = 12): string {
  const shown = names.slice(0, most).map(quoted).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** A library's sentence as a clause of ours. Names in capitals, such as CBOR, keep them. */
export function asClause(sentence: string): string {
  return sentence.replace(/(?<=^|^Line \d+, column \d+: )[A-Z](?=[a-z ])/g, (capital) =>
    capital.toLowerCase(),
  );
}
