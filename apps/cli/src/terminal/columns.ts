/** A longer cell pushes its row along, and leaves the others as they are. */
const WIDEST = 48;

/** Rows as lines, with every cell but the last padded to its column. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(
      (cell, at) => (widths[at] = Math.min(WIDEST, Math.max(widths[at] ?? 0, cell.length))),
    );
  }
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]!))
      .join("  ")
      .trimEnd(),
  );
}
