import type { FileOptions } from "../codec/contract.js";

/** A control for one option: a choice among named values, or else text or a number to type. */
export interface Control {
  readonly label: string;
  readonly values?: readonly (readonly [value: string | boolean, name: string])[];
  readonly isNumber?: boolean;
}

/** Every option of reading a file. Each is found from the file until it is set. */
export const CONTROLS: Record<keyof FileOptions, Control> = {
  format: {
    label: "Format",
    values: [
      ["json", "JSON"],
      ["csv", "CSV"],
      ["tsv", "TSV"],
    ],
  },
  encoding: { label: "Encoding" },
  path: { label: "Path to the records" },
  delimiter: {
    label: "Delimiter",
    values: [
      [",", "Comma"],
      [";", "Semicolon"],
      ["\t", "Tab"],
      ["|", "Bar"],
    ],
  },
  header: {
    label: "First row",
    values: [
      [true, "Names"],
      [false, "A record"],
    ],
  },
  headerLine: { label: "Header line", isNumber: true },
  quotes: {
    label: "Quotes",
    values: [
      [true, "Enclose cells"],
      [false, "Are text"],
    ],
  },
  decimal: {
    label: "Decimal mark",
    values: [
      ["point", "Point"],
      ["comma", "Comma"],
    ],
  },
  keepBlankRows: { label: "Blank rows", values: [[true, "Keep"]] },
  verbatim: { label: "Apostrophes", values: [[true, "Keep"]] },
};

/** Some options in words, such as "Delimiter: Tab". */
export function described(options: FileOptions): string {
  const settings = Object.entries(options).map(([key, value]) => {
    const { label, values } = CONTROLS[key as keyof FileOptions];
    return `${label}: ${values?.find(([each]) => each === value)?.[1] ?? String(value)}`;
  });
  return settings.join(", ");
}
