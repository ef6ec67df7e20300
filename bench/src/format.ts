import type { Table } from "./suite.js";

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A figure rounded to three digits. */
export function figure(value: number): string {
  return threeDigits.format(value);
}

/** A whole number with its thousands marked. */
export function count(value: number): string {
  return value.toLocaleString("en");
}

/** Nanoseconds in the unit that suits them. */
export function duration(nanoseconds: number): string {
  return scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
}

/** Bytes in the decimal unit that suits them. */
export function byteSize(bytes: number): string {
  return scaled(bytes, ["B", "kB", "MB", "GB"]);
}

/** A ratio, rounded down so that a near miss never reads as a target met. */
export function times(ratio: number): string {
  return `${(Math.floor(ratio * 100) / 100).toFixed(2)}×`;
}

/** A table as Markdown. Padded, it also reads well on a terminal. */
export function markdown(
  { header, rows }: Pick<Table, "header" | "rows">,
  { padded = true } = {},
): string {
  const widths = header.map((title, column) =>
    padded ? Math.max(3, title.length, ...rows.map((row) => row[column]!.length)) : 1,
  );
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((text, column) => text.padEnd(widths[column]!)).join(" | ")} |`)
    .join("\n");
}

function scaled(value: number, units: string[]): string {
  const step = Math.min(Math.max(Math.floor(Math.log10(value) / 3), 0), units.length - 1);
  return `${figure(value / 1000 ** step)} ${units[step]!}`;
}
