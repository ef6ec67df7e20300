import { escapeLine } from "@pilpack/core/escape";

/** A count with its noun: "1 record", "3,201 records". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A user's text in quotes, on one line and cut short. */
export function quoted(text: string): string {
  return escapeLine(JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text));
}

/** Rows as aligned columns, the last of which runs free. */
export function aligned(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((width, row) => Math.max(width, Math.min(40, row[column]!.length)), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths![column]!))
      .join("  ")
      .trimEnd(),
  );
}
