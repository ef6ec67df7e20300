import { median } from "../measure/time.js";

export interface Table {
  header: string[];
  rows: string[][];
  /** A sentence under the table, for figures that sum it up. */
  summary?: string;
}

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const figure = (value: number): string => threeDigits.format(value);
export const count = (value: number): string => value.toLocaleString("en");
export const duration = (nanoseconds: number): string =>
  scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
export const byteSize = (bytes: number): string => scaled(bytes, ["B", "kB", "MB", "GB"]);

/** A ratio, rounded down so that a narrow loss never reads as level. */
export const times = (ratio: number): string => `${(Math.floor(ratio * 100) / 100).toFixed(2)}×`;

/** The median of some figures, and then their range. */
export function withSpread(values: number[], format: (value: number) => string): string {
  const [middle, lowest, highest] = [median(values), Math.min(...values), Math.max(...values)];
  return values.length > 1
    ? `${format(middle)} (${format(lowest)}–${format(highest)})`
    : format(middle);
}

/** A table as Markdown. Padded, it reads well on a terminal; unpadded, it keeps a page small. */
export function markdown({ header, rows, summary }: Table, { padded = true } = {}): string {
  const widths = header.map((_, column) =>
    padded ? Math.max(...[header, ...rows].map((row) => row[column]!.length)) : 1,
  );
  const lines = [header, widths.map((width) => "-".repeat(width)), ...rows].map(
    (row) => `| ${row.map((text, column) => text.padEnd(widths[column]!)).join(" | ")} |`,
  );
  return [...lines, ...(summary ? ["", summary] : [])].join("\n");
}

function scaled(value: number, units: string[]): string {
  const step = Math.min(Math.max(Math.floor(Math.log10(value) / 3), 0), units.length - 1);
  return `${figure(value / 1000 ** step)} ${units[step]!}`;
}
