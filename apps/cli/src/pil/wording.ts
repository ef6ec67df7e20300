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
